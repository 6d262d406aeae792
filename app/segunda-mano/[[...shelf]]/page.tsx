import { landingRoute } from '@/app/_landing/landing-route';

const { metadata, page } = landingRoute('es');

export const generateMetadata = metadata;
export default page;
