export async function startImport(admin, content, name = 'shipments.csv') {
  await admin.open('transactions');
  await admin.page.getByRole('button', { name: 'Import' }).click();
  await admin.page.getByRole('menuitem', { name: 'Transaction', exact: true }).click();
  const dialog = admin.dialog('Import Transaction');
  await dialog.input('file').setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(content) });
  return dialog;
}

export async function pickColumn(dialog, field, option) {
  await dialog.field(field).getByRole('combobox').first().click();
  await dialog.root.page().getByRole('option', { name: option, exact: true }).click();
}
