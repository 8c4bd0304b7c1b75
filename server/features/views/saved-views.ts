import type { NewView, SavedView } from '../../../contract/calls/views';
import { fold } from '../../../contract/folding';
import { LIMITS } from '../../../contract/limits';
import { phrase } from '../../../i18n/server/phrase';
import type { Resource } from '../../../resources/define/resource';
import type { Db } from '../../db/database';
import type { Session } from '../../http/access';
import { InvalidRecords, Refusal } from '../../refusal';
import { viewTables } from './tables';

type User = Session['actor'];

/** Returns a user's own views of a list and those that others share, oldest first. */
export async function viewsOf(db: Db, resource: Resource, user: User): Promise<SavedView[]> {
  const rows = await viewTables(db)
    .selectFrom('saved_view as v')
    .innerJoin('user', 'user.id', 'v.user_id')
    .select(['v.id', 'v.name', 'v.query', 'v.columns', 'v.is_shared', 'v.user_id', 'user.name as user_name'])
    .where('v.resource', '=', resource.name)
    .where((eb) => eb('v.user_id', '=', user.id).or('v.is_shared', '=', 1))
    .orderBy('v.id')
    .execute();
  return rows.map((row) => ({ ...row, columns: JSON.parse(row.columns), is_shared: row.is_shared ? 1 : 0 }));
}

/** Saves a view. One of the user's own that has this name is replaced, and keeps its id and its place. */
export async function saveView(db: Db, resource: Resource, user: User, view: NewView): Promise<SavedView> {
  const views = await viewsOf(db, resource, user);
  const replaced = views.find(({ user_id, name }) => user_id === user.id && fold(name) === fold(view.name));
  const others = views.filter((each) => each !== replaced);
  const limit = LIMITS.savedViews;
  if (others.filter(({ user_id }) => user_id === user.id).length >= limit)
    throw new InvalidRecords([{ name: phrase('tooManyViews', { limit }) }]);
  if (view.is_shared && others.filter(({ is_shared }) => is_shared).length >= limit)
    throw new InvalidRecords([{ is_shared: phrase('tooManySharedViews', { limit }) }]);

  const values = {
    ...view,
    columns: JSON.stringify(view.columns),
    resource: resource.name,
    user_id: user.id,
  };
  const tables = viewTables(db);
  const { id } = await (
    replaced
      ? tables.updateTable('saved_view').set(values).where('id', '=', replaced.id).returning('id')
      : tables.insertInto('saved_view').values(values).returning('id')
  ).executeTakeFirstOrThrow();
  return { ...view, id, user_id: user.id, user_name: user.name ?? '' };
}

export async function removeView(db: Db, resource: Resource, user: User, id: number): Promise<null> {
  const view = (await viewsOf(db, resource, user)).find((each) => each.id === id);
  if (!view) throw new Refusal(404, 'notFound');
  if (view.user_id !== user.id && !user.isAdministrator)
    throw new Refusal(403, 'notYourView', { name: view.user_name });
  await viewTables(db).deleteFrom('saved_view').where('id', '=', id).execute();
  return null;
}
