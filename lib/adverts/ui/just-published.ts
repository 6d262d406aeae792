/** The advert that the form has just published, until its page has shown the notice. */
export const justPublished: { id?: string } = {};
