#include "sim/parameter_text.h"

#include "base/literal.h"
#include "base/numeral.h"
#include "base/text.h"

Value *parameter_from_text(const char *text, ParameterKind kind, GError **error)
{
    Numeral numeral;
    g_auto(Number) number = {0};
    if ((kind == PARAMETER_NUMBER || kind == PARAMETER_WHOLE) &&
        numeral_scan(text, strlen(text), &numeral) &&
        !(numeral.mark == ',' && numeral.may_be_grouped) &&
        numeral_read(text, strlen(text), &number)) {
        return value_number(number);
    }
    if (kind == PARAMETER_TRUTH) {
        g_autofree char *word = g_ascii_strdown(text, -1);
        return strcmp(word, "1") == 0 || strcmp(word, "0") == 0
                   ? value_truth(*word == '1')
                   : literal_read(word, LITERAL_COMPUTED, error);
    }
    bool may_be_list =
        parameter_takes_list(kind) || (kind == PARAMETER_ANY && !numeral_is_number(text));
    bool lacks_brackets = may_be_list && (*text_find_outside(text, ",") ||
                                          literal_is_spaced_numbers(text, strlen(text)));
    g_autofree char *literal = g_strdup_printf(lacks_brackets ? "[%s]" : "%s", text);
    return literal_read(literal, kind == PARAMETER_WORDS ? LITERAL_VERBATIM : LITERAL_COMPUTED,
                        error);
}
