import { SELECT } from '../../e2e/support/selectors';
import { form } from './form';

export const site = {
  track(number: string) {
    cy.visit('/track-shippment');
    cy.get(SELECT.trackingInput).type(number);
    form.submit();
  },

  sendMessage(message: Record<'name' | 'email' | 'message', string>) {
    cy.visit('/contact-us');
    for (const [name, text] of Object.entries(message)) form.fill(name, text);
    form.submit();
  },

  summary: () => cy.get(SELECT.trackingSummary),
  information: () => cy.get(SELECT.trackingInformation),
  toast: (text: string) => cy.contains(SELECT.toast, text),
};
