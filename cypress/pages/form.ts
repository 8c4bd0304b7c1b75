import { SELECT } from '../../e2e/support/selectors';

/** Any form: the site's, a page's or a modal's. */
export const form = {
  fill(name: string, text: string) {
    cy.get(SELECT.input(name)).first().clear();
    cy.get(SELECT.input(name)).first().type(text);
  },

  choose(name: string, text: string) {
    form.fill(name, text);
    cy.contains(SELECT.option, text).click();
  },

  pick(name: string, choice: string) {
    cy.get(SELECT.choice(name)).click();
    cy.contains(SELECT.option, choice).click();
  },

  /** The focus moves on by itself from day to month to year, so each digit goes to wherever it is. */
  typeDay(name: string, digits: string) {
    cy.get(SELECT.pickerStart(name)).click();
    for (const digit of digits) cy.focused().type(digit);
  },

  submit: () => cy.get(SELECT.submit).first().click(),

  saveModal() {
    cy.get(`${SELECT.dialog} ${SELECT.submit}`).click();
    cy.get(SELECT.dialog).should('not.exist');
  },
};
