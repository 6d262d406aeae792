import { landingRoute } from '@/app/_landing/landing-route';

const { metadata, page } = landingRoute('en');

export const generateMetadata = metadata;
export default page;
