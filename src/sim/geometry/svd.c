/* The singular value decomposition, as a greedy choice of one direction after another. */
#include "base/linear.h"
#include "sim/geometry/matrices.h"
#include "sim/geometry/subspace.h"

typedef struct {
    Subspace fit;
    size_t layers;
} Decomposition;

static const char *const pseudocode[] = {
    "for j = 1, 2, …",         "  vⱼ ← unit v ⊥ v₁ … vⱼ₋₁", "       with ‖Av‖ greatest",
    "  σⱼ ← ‖Avⱼ‖; stop if 0", "  uⱼ ← Avⱼ / σⱼ",           NULL,
};

static const Move begin = {
    "start", 1,
    .sentence = "A has {{plural(rows, \"row\")}}, each a point with {{plural(columns, "
                "\"coordinate\")}}. Their squared lengths add up to {{total}}."};
static const Move attempt = {"try", 3, .sentence = SUBSPACE_TRY_SENTENCE};
static const Move choose = {
    "choose", 4,
    .sentence = "The longest shadow{{if(j > 1, \" at right angles to those so far\", \"\")}} is "
                "along v{{subscript(j)}}{{if(columns <= 3, \" = {{v_j}}\", \"\")}}: "
                "σ{{subscript(j)}}² = {{squares[j]}}, so σ{{subscript(j)}} = {{sigma_j}}."};
static const Move add_layer = {
    "layer", 5, .is_traced = true,
    .sentence = "{{if(rows <= 3, \"u{{subscript(j)}} = {{u_j}}. \", \"\")}}With the layer "
                "σ{{subscript(j)}}u{{subscript(j)}}v{{subscript(j)}}ᵀ, the squared error falls by "
                "{{squares[j]}} to {{left}}."};
static const Move finish = {
    "stop", 4, .is_last = true,
    .sentence = "No direction that is left casts any shadow. A has rank {{rank}}, and is the sum "
                "of {{plural(rank, \"layer\")}}."};

static const Move *start(void *state, Setup *setup, GError **error)
{
    Subspace *fit = &((Decomposition *)state)->fit;
    bool is_ready = matrices_read(setup, &fit->rows, NULL, error) &&
                    subspace_start(fit, setup, setup_size(setup, "k"), SIZE_MAX, 0, error);
    return is_ready ? &begin : NULL;
}

static const Move *step(void *state, G_GNUC_UNUSED GError **error)
{
    Decomposition *self = state;
    if (subspace_try(&self->fit)) {
        return &attempt;
    }
    if (self->layers < self->fit.found) {
        self->layers++;
        return &add_layer;
    }
    if (self->fit.found == self->fit.eigen.values.length) {
        return &finish;
    }
    self->fit.found++;
    return &choose;
}

static Value *get_singular_values(const void *state)
{
    const Subspace *fit = &((const Decomposition *)state)->fit;
    return subspace_singular_values(fit, fit->found);
}

static Value *get_v(const void *state)
{
    const Subspace *fit = &((const Decomposition *)state)->fit;
    return subspace_vectors(fit, fit->found);
}

static Value *left_vector(const Subspace *fit, size_t index)
{
    g_auto(Vector) image = vector_new(fit->rows.rows, matrix_is_exact(fit->rows));
    linear_apply(image, fit->rows, matrix_row(fit->eigen.vectors, index));
    matrices_normalise(image);
    matrices_tidy(image);
    return value_from_vector(image);
}

static Value *get_u(const void *state)
{
    const Subspace *fit = &((const Decomposition *)state)->fit;
    Value *list = value_list();
    for (size_t j = 0; j < fit->found; j++) {
        value_append(list, left_vector(fit, j));
    }
    return list;
}

static Value *get_latest_u(const void *state)
{
    const Subspace *fit = &((const Decomposition *)state)->fit;
    return fit->found > 0 ? left_vector(fit, fit->found - 1) : value_none();
}

static Value *get_approximation(const void *state)
{
    const Subspace *fit = &((const Decomposition *)state)->fit;
    g_auto(Matrix) projected = subspace_project(fit, fit->rows, MIN(fit->found, fit->kept));
    return value_from_matrix(projected);
}

static const Variable variables[] = {
    {"singular_values", "σ₁ ≥ σ₂ ≥ … > 0", .get = get_singular_values, .is_result = true},
    {"u", "the left-singular vectors", .get = get_u, .is_result = true,
     .outline = "if(rows * rank <= 400, u, \"{{rank}} vectors, which --json prints\")"},
    {"v", "the right-singular vectors", .get = get_v, .is_result = true,
     .outline = "if(columns * rank <= 400, v, \"{{rank}} vectors, which --json prints\")"},
    {"approximation", "Aₖ, the closest matrix of rank at most k", .get = get_approximation,
     .is_result = true,
     .outline = "if(rows * columns <= 400, approximation, \"a matrix, which --json prints\")"},
    {"frobenius_norm", "the root of the sum of the squared entries", .formula = "sqrt(total)",
     .is_result = true},
    {"two_norm", "the greatest ‖Av‖ of a unit vector",
     .formula = "if(rank > 0, sqrt(squares[1]), 0)", .is_result = true},
    {"u_j", "the latest left-singular vector", .get = get_latest_u},
    {GROUP(Decomposition, fit, subspace_variables)},
    {0},
};

static const Parameter parameters[] = {
    {"k", PARAMETER_WHOLE, "the rank of the approximation", .preset = "1", .range = "[1, 100000]"},
    {SUBSPACE_TRIES_PARAMETER},
    {0},
};

static const TraceColumn trace[] = {
    {"j", "j"},
    {"σⱼ²", "squares[j]"},
    {"σⱼ", "sigma_j"},
    {"vⱼ", "if(columns <= 12, v_j)"},
    {"uⱼ", "if(rows <= 12, u_j)"},
    {"squared error", "left"},
    {0},
};

static const Warning warnings[] = {
    {"is_tied", "σ{{subscript(kept)}} equals the next singular value, so the best approximation "
                "of rank {{kept}} is not unique"},
    {0},
};

static const Member members[] = {{PART(Decomposition, fit, subspace_members)}, {0}};

const Algorithm svd_algorithm = {
    .name = "svd",
    .title = "Singular value decomposition",
    .summary = "takes a matrix apart into layers of rank one, the most important first",
    .input = INPUT_TABLE,
    .example = "data=@slanted-shoal.csv",
    .parameters = parameters,
    .pseudocode = pseudocode,
    .variables = variables,
    .trace = trace,
    .theorem = {"The squared error of Aₖ is the sum of σⱼ² over j > k = {{k}}, and no matrix of "
                "rank k has less.",
                "error", "least_error"},
    .warnings = warnings,
    .state_size = sizeof(Decomposition),
    .members = members,
    .start = start,
    .step = step,
};
