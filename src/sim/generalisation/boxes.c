/* Thresholds, intervals and axis-parallel boxes: the least member that holds `in` decides. */
#include "sim/generalisation/classes.h"

static Matrix bounding_box(Matrix points, Subset in)
{
    Matrix box = matrix_new(points.columns, 2, true);
    for (size_t row = 0, taken = 0; row < points.rows; taken += subset_has(in, row++)) {
        for (size_t axis = 0; subset_has(in, row) && axis < points.columns; axis++) {
            Number coordinate = matrix_get(points, row, axis);
            if (taken == 0 || number_compare(coordinate, matrix_get(box, axis, 0)) < 0) {
                matrix_set(box, axis, 0, coordinate);
            }
            if (taken == 0 || number_compare(coordinate, matrix_get(box, axis, 1)) > 0) {
                matrix_set(box, axis, 1, coordinate);
            }
        }
    }
    return box;
}

/* How far the point lies outside the box along its best axis; 0 if it is inside. */
static void find_clearance(Matrix box, Vector point, Number *clearance)
{
    g_auto(Number) beyond = {0};
    number_set(clearance, number_whole(0));
    for (size_t i = 0; i < box.entries.length; i++) {
        number_subtract(&beyond, vector_get(point, i / 2), vector_get(box.entries, i));
        number_multiply(&beyond, beyond, number_whole(i % 2 ? 1 : -1));
        if (number_compare(beyond, *clearance) > 0) {
            number_set(clearance, beyond);
        }
    }
}

static bool find_box(const Family *family, Subset in, Subset out, Value *witness)
{
    bool is_threshold = family->class == &thresholds_class;
    Subset beyond = (Subset)1 << family->count;
    g_auto(Matrix) box = bounding_box(family->points, is_threshold || !in ? in | beyond : in);
    g_auto(Number) margin = number_copy(family->padding);
    g_auto(Number) half = {0};
    for (size_t row = 0; row < family->count; row++) {
        if (subset_has(out, row)) {
            find_clearance(box, matrix_row(family->points, row), &half);
            if (number_sign(half) == 0) {
                return false;
            }
            number_divide(&half, half, number_whole(2));
            number_set(&margin, number_compare(half, margin) < 0 ? half : margin);
        }
    }
    if (witness) {
        for (size_t i = 0; i < box.entries.length; i++) {
            number_add_product(&box.entries.exact[i], margin, number_whole(i % 2 ? 1 : -1));
        }
        value_put(witness, "box", value_from_matrix(box));
        family_put_rule(witness, is_threshold ? "x ≥ {{box[1][1]}}"
                                              : "{{join([\"[{{b[1]}}, {{b[2]}}]\" for b in box], "
                                                "\" × \")}}");
    }
    return true;
}

static bool find_finite_set(G_GNUC_UNUSED const Family *family, Subset in, G_GNUC_UNUSED Subset out,
                            Value *witness)
{
    if (witness) {
        value_put(witness, "rule", value_text(in ? "the set of just those" : "the empty set"));
    }
    return true;
}

const SetClass thresholds_class = {"thresholds", 1, .find = find_box};
const SetClass intervals_class = {"intervals", 1, .find = find_box};
const SetClass rectangles_class = {"rectangles", FAMILY_ANY_WIDTH, .find = find_box};
const SetClass finite_sets_class = {"finite-sets", FAMILY_ANY_WIDTH, .find = find_finite_set};
