/** The advert that the form has just published, until its page has said so. */
export const justPublished: { id?: string } = {};
