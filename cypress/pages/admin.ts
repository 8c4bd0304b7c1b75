import { SELECT } from '../../e2e/support/selectors';

export const admin = {
  /** Asks for a page under /admin, and signs in on the way to it. */
  signIn(path: string) {
    cy.visit(`/admin/${path}`);
    cy.get(SELECT.username).type('admin');
    cy.env(['password']).then(({ password }) =>
      cy.get(SELECT.password).type(String(password), { log: false }),
    );
    cy.get(SELECT.submit).click();
    cy.get(SELECT.mainMenu).should('be.visible');
  },

  /** Makes a record through the API, as the signed-in user. */
  create(api: string, body: object) {
    return cy.window().then(({ localStorage }) => {
      const auth = { bearer: localStorage.getItem('token') };
      return cy
        .request<{ data: { id: number } }>({ method: 'POST', url: `/api/${api}/store`, auth, body })
        .its('body.data');
    });
  },

  control: (label: string) => cy.get(SELECT.labelled(label)),
  addToTable: () => cy.contains(SELECT.tableCardButton, 'Tambah').click(),
  row: (text: string) => cy.contains(SELECT.tableRow, text),
  toast: (text: string) => cy.contains(SELECT.toast, text),
};
