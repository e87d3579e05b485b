/* Zips among the submissions, which stand for folders. */
#ifndef JUDGE_CONTEST_FIND_UNPACK_H
#define JUDGE_CONTEST_FIND_UNPACK_H

#include "judge/contest/find/listing.h"

/* A path in the contest's temporary folder, which is made on first use. NULL on failure. */
const char *contest_scratch_path(struct contest *contest, const char *name, struct error *error);
/* The folder that holds a zip's files until the contest is freed, or NULL. Unpacks it only once. */
const char *unpack_zip(struct contest *contest, const char *path, struct error *error);

/* Whether it is a zip, and not that of an output-only problem's answers. */
bool listed_may_unpack(const struct contest *contest, const struct listed_file *file);
/* Turns one of the listing's zips into a folder, or else refuses it. */
void listing_unpack(struct listing *listing, struct listed_file *zip);
/* Fails if the owner's name came from a zip whose code page must be stated. Call it before the
 * owner's own zips are unpacked. */
bool check_owner_readable(const struct contest *contest, const struct listed_file *file,
                          struct error *error);

#endif
