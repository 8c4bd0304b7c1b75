/** The result page is loaded when it is wanted, which keeps the home page within its budget. */
export const loadResultPage = () => import('./TrackingResultPage');
