/* The steps of layout_find(), in their order. Each that can fail does so with a doubt or a fault.
 */
#ifndef FODS_DATA_LAYOUT_STEPS_H
#define FODS_DATA_LAYOUT_STEPS_H

#include "data/layout/sample.h"

/* What a first row or column is. */
typedef enum { VERDICT_DATA, VERDICT_HEADING, VERDICT_DOUBT } Verdict;

/* `head` is the start of the text. */
bool separator_find(Layout *layout, const char *head, GError **error);
Verdict header_judge(const Layout *layout, const SampleRow *row, const Sample *below);
/* Whether it is a header with no cell above the row names. */
bool header_lacks_corner(const Layout *layout, const SampleRow *row, const Sample *below);
/* Takes the titles and the header off the front of the sample, and names the columns. */
bool heading_find(Layout *layout, Sample *sample, GError **error);
/* Looks at the columns in use, so it comes after their roles. */
bool marks_find(Layout *layout, const Sample *sample, GError **error);
/* Which columns are data, the label, row names or left out. */
bool roles_find(Layout *layout, const Sample *sample, GError **error);
/* Which way a table of experts runs. */
bool direction_find(Layout *layout, const Sample *sample, GError **error);

/* The separator, the sample, the heading and the roles. */
bool table_layout_find(Layout *layout, const char *head, Sample *sample, GError **error);
bool stream_layout_find(Layout *layout, const char *head, GError **error);
bool graph_layout_find(Layout *layout, const char *head, GError **error);
/* Leaves the form alone unless the lines are written with arrows, dashes or colons. */
bool arrows_layout_find(Layout *layout, const char *head, GError **error);

#endif
