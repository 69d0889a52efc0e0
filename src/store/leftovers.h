/* Removes the drafts and lock files that a killed program leaves beside its saves. */
#pragma once

/* Removes those in a folder that are over a day old, and that no running game holds. */
void leftovers_remove(const char *folder);
