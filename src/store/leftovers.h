/* Removes the drafts and lock files that a killed program leaves beside its saves. The folder may be the
 * user's own, and another game may be running in it. So a file goes only if it has a name that Recreo gives,
 * and has not changed for a day. */
#pragma once

/* Removes those in a folder that are over a day old, and that no running game holds. */
void leftovers_remove(const char *folder);
