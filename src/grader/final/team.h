/* Who gets a submission's mark.
 *
 * A group of Moodle's is taken as its worksheet has it. Members that a program's header names are only
 * offered: anyone can type any name, so they count once the teacher has confirmed them. */
#pragma once

#include "base/data/field.h"

/* Adds to a list the people that the top of a source names, under a heading such as "Integrantes:". */
void team_read_header(Field *members, const char *source);

/* Whether a member, as "18000123-0 Ana Paz", is the person with this name or number. Either they share a long
 * number, or all the words of the shorter name, which are two or more, are in the longer. */
bool team_is_same_person(const char *member, const char *person);

/* Whether the header names somebody else, and the teacher has not answered yet. */
bool team_awaits_answer(const Field *result, const Field *decisions);

/* Everyone who gets the mark, as a list of one name or more. The caller frees it. */
Field *team_people(const Field *result, const Field *decisions);
