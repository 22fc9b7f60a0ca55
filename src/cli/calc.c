/* fods calc: the calculator. */
#include "base/expression.h"
#include "base/format.h"
#include "cli/cli.h"
#include "export/json.h"
#include "export/plain.h"

bool command_calc(const Options *options, GError **error)
{
    if (!options->words[0]) {
        return cli_usage(error, "give an expression, such as: fods calc '1/3 + 1/4'");
    }
    g_autofree char *text = g_strjoinv(" ", options->words);
    g_autoptr(Value) value = expression_compute(text, NULL, error);
    if (!value) {
        return false;
    }
    if (options->json) {
        json_write_value(stdout, value, options->exact);
    } else if (options->exact) {
        g_autofree char *literal = format_value(value, STYLE_LITERAL);
        cli_print(literal);
    } else {
        plain_write(value, cli_print);
    }
    return true;
}
