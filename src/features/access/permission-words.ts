import { ACTIONS } from '../../../resources/define/definition';
import { catalogue, type I18n } from '../../providers';

const subjectOf = ({ name }: { name: string }) => name.replaceAll('_', ' ');

/** The name of what a text such as "cargo type" stands for, if the code knows it. */
function labelOf(subject: string, i18n: I18n): string | undefined {
  const wanted = subject.toLowerCase();
  const found =
    [...catalogue.screens, ...catalogue.all].find((each) => subjectOf(each) === wanted) ??
    catalogue.screens.find(({ permission }) => permission === `view ${wanted}`) ??
    catalogue.all.find(({ permissions }) =>
      ACTIONS.some((action) => permissions[action].includes(`${action} ${wanted}`)),
    );
  return found && i18n.label(found.label);
}

/** A group that the code made is called what its screen is called. Any other keeps its stored name. */
export function groupWords(group: string, i18n: I18n): string {
  return labelOf(group, i18n) ?? group;
}

/** The mixed language shows a permission's name as it is stored. The others translate those that the code made. */
export function permissionWords(name: string, i18n: I18n): string {
  const action = ACTIONS.find((each) => name.startsWith(`${each} `));
  const subject = action && labelOf(name.slice(action.length + 1), i18n);
  return action && subject && i18n.language !== 'mixed' ? `${i18n.t(action)} ${subject}` : name;
}

/** The resources that a permission opens although it is not named after them. */
export function alsoOpenedBy(name: string, i18n: I18n): string[] {
  const opened = catalogue.all.filter(
    (resource) =>
      Object.values(resource.permissions).flat().includes(name) &&
      name.replace(/^\S+ /, '') !== subjectOf(resource),
  );
  return opened.map((resource) => i18n.label(resource.label));
}
