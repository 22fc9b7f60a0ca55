#include "sim/generalisation/chances.h"

#include "base/error.h"

const Member chances_members[] = {{SHARED(Chances, each)}, {SHARED(Chances, running)}, {0}};

Chances chances_from(Vector weights)
{
    g_auto(Number) total = {0};
    vector_sum(&total, weights);
    vector_divide(weights, total);
    Vector running = vector_convert(weights, false);
    for (size_t i = 1; i < running.length; i++) {
        running.real[i] += running.real[i - 1];
    }
    /* The last sum must be 1 precisely, or a draw could land on a final weight of 0. */
    vector_divide(running, number_real(running.real[running.length - 1]));
    return (Chances){weights, running};
}

bool chances_read(Chances *chances, const Setup *setup, size_t count, GError **error)
{
    const Value *given = setup_value(setup, "weights");
    if (given && value_length(given) != count) {
        return error_false(error, "weights must have %zu entries, not %zu", count,
                           value_length(given));
    }
    g_auto(Vector) weights = given ? value_to_vector(given) : vector_new(count, true);
    if (!given) {
        vector_fill(weights, number_whole(1));
    }
    double greatest = vector_real(weights, vector_argmax(weights));
    if (!(greatest > 1e-100 && greatest < 1e100)) {
        return error_false(error, "the greatest of the weights must be between 1e-100 and 1e100");
    }
    *chances = chances_from(vector_copy(weights));
    return true;
}

size_t chances_draw(const Chances *chances, double unit)
{
    /* Without branches, which random input would mispredict. */
    const double *first = chances->running.real;
    for (size_t left = chances->running.length; left > 1; left -= left / 2) {
        first += (size_t)(first[left / 2 - 1] <= unit) * (left / 2);
    }
    return (size_t)(first - chances->running.real);
}
