#include "base/numeral.h"

#include <math.h>
#include <string.h>

enum { SAFE_DIGITS = 15, SAFE_POWER = 22, LONGEST_NUMERAL = 2500, LARGEST_EXPONENT = 9999 };

static const char minus_sign[] = "−";

/* A decimal numeral, taken apart: its value is ± digits × 10^exponent. */
typedef struct {
    const char *begin, *end; /* the digits, with the mark among them */
    uint64_t digits;         /* meaningful up to SAFE_DIGITS of them */
    int count, after_mark, exponent;
    bool negative;
    char mark;
} Decimal;

/* Signs come at random in data, so the usual two are taken without a branch. */
static const char *scan_sign(const char *at, const char *end, bool *negative)
{
    int first = at < end ? *at : '\0';
    /* Documents turn a hyphen into a minus sign or an en dash. */
    if (first == minus_sign[0] && end - at > 3 &&
        (memcmp(at, minus_sign, 3) == 0 || memcmp(at, "–", 3) == 0)) {
        *negative = true;
        return at + 3;
    }
    *negative = first == '-';
    return at + ((first == '-') | (first == '+'));
}

static const char *scan_digits(const char *at, const char *end, uint64_t *digits)
{
    uint64_t read = *digits;
    for (; at < end && *at >= '0' && *at <= '9'; at++) {
        read = read * 10 + (uint64_t)(*at - '0');
    }
    *digits = read;
    return at;
}

static const char *scan_exponent(const char *at, const char *end, int *exponent)
{
    bool negative = false;
    uint64_t size = 0;
    const char *begin = scan_sign(at, end, &negative);
    at = scan_digits(begin, end, &size);
    if (at == begin || at - begin > SAFE_DIGITS || size > LARGEST_EXPONENT) {
        return NULL;
    }
    *exponent += negative ? -(int)size : (int)size;
    return at;
}

/* Returns where the decimal ends, or NULL if there is none. */
static const char *scan_decimal(const char *at, const char *end, Decimal *decimal)
{
    *decimal = (Decimal){0};
    decimal->begin = scan_sign(at, end, &decimal->negative);
    at = scan_digits(decimal->begin, end, &decimal->digits);
    decimal->count = (int)(at - decimal->begin);
    if (at < end && (*at == '.' || *at == ',')) {
        decimal->mark = *at++;
        const char *fraction = at;
        at = scan_digits(at, end, &decimal->digits);
        decimal->after_mark = (int)(at - fraction);
        decimal->count += decimal->after_mark;
        decimal->exponent = -decimal->after_mark;
    }
    decimal->end = at;
    if (decimal->count == 0) {
        return NULL;
    }
    if (at < end && *at == '%') {
        decimal->exponent -= 2;
        return at + 1;
    }
    return at < end && (*at == 'e' || *at == 'E') ? scan_exponent(at + 1, end, &decimal->exponent)
                                                  : at;
}

/* Writes the bare digits and returns their end. */
static char *copy_digits(const Decimal *decimal, char *buffer)
{
    for (const char *at = decimal->begin; at < decimal->end; at++) {
        if (*at != decimal->mark) {
            *buffer++ = *at;
        }
    }
    *buffer = '\0';
    return buffer;
}

__attribute__((noinline)) static double long_decimal_to_double(const Decimal *decimal)
{
    char buffer[LONGEST_NUMERAL + 16];
    g_snprintf(copy_digits(decimal, buffer), 16, "e%d", decimal->exponent);
    return g_ascii_strtod(buffer, NULL);
}

static double decimal_to_double(const Decimal *decimal)
{
    static const double powers[SAFE_POWER + 1] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                                  1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                                  1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
    double size = (double)(int64_t)decimal->digits;
    if (decimal->count > SAFE_DIGITS || abs(decimal->exponent) > SAFE_POWER) {
        size = long_decimal_to_double(decimal);
    } else if (decimal->exponent < 0) {
        size /= powers[-decimal->exponent];
    } else {
        size *= powers[decimal->exponent];
    }
    return size * (1 - 2 * decimal->negative) + 0; /* adding 0 turns −0 into 0 */
}

/* Returns how many decimals the text is made of: 1, 2 for a fraction, or 0 if it is no number. */
static int scan_parts(const char *text, size_t length, Decimal parts[2])
{
    const char *end = text + length;
    const char *at = length <= LONGEST_NUMERAL ? scan_decimal(text, end, &parts[0]) : NULL;
    if (at == end) {
        return 1;
    }
    return at && *at == '/' && scan_decimal(at + 1, end, &parts[1]) == end ? 2 : 0;
}

__attribute__((flatten)) bool numeral_scan(const char *text, size_t length, Numeral *numeral)
{
    Decimal parts[2];
    int count = scan_parts(text, length, parts);
    if (count == 0) {
        return false;
    }
    const Decimal *first = &parts[0];
    numeral->real = decimal_to_double(first);
    numeral->decimals = MAX(0, -first->exponent);
    numeral->mark = first->mark;
    numeral->may_be_grouped = first->after_mark == 3 && first->exponent == -3 && first->count > 3 &&
                              first->count <= 6 && *first->begin != '0';
    if (count == 2) {
        numeral->real /= decimal_to_double(&parts[1]);
        numeral->decimals = NUMERAL_NOT_DECIMAL;
    }
    return isfinite(numeral->real);
}

static Number decimal_to_number(const Decimal *decimal)
{
    if (decimal->count <= SAFE_DIGITS && decimal->exponent == 0) {
        return number_whole((int64_t)decimal->digits * (decimal->negative ? -1 : 1));
    }
    char digits[LONGEST_NUMERAL + 1];
    copy_digits(decimal, digits);
    mpq_t rational;
    mpq_init(rational);
    mpz_set_str(mpq_numref(rational), digits, 10);
    mpz_ui_pow_ui(mpq_denref(rational), 10, (unsigned long)abs(decimal->exponent));
    if (decimal->exponent > 0) {
        mpz_mul(mpq_numref(rational), mpq_numref(rational), mpq_denref(rational));
        mpz_set_ui(mpq_denref(rational), 1);
    }
    mpq_canonicalize(rational);
    if (decimal->negative) {
        mpq_neg(rational, rational);
    }
    Number number = number_from_rational(rational);
    mpq_clear(rational);
    return number;
}

bool numeral_read(const char *text, size_t length, Number *number)
{
    Decimal parts[2];
    int count = scan_parts(text, length, parts);
    if (count == 0) {
        return false;
    }
    number_clear(number);
    *number = decimal_to_number(&parts[0]);
    if (count == 2) {
        g_auto(Number) denominator = decimal_to_number(&parts[1]);
        number_divide(number, *number, denominator);
    }
    return number_is_finite(*number);
}

/* The places after the point at which a fraction's decimal ends, or -1 if it goes on for ever. */
static long decimal_places(mpq_srcptr fraction)
{
    mpz_t rest;
    mpz_t five;
    mpz_init(rest);
    mpz_init_set_ui(five, 5);
    long fives = (long)mpz_remove(rest, mpq_denref(fraction), five);
    long places = mpz_popcount(rest) == 1 ? MAX(fives, (long)mpz_scan1(rest, 0)) : -1;
    mpz_clears(rest, five, NULL);
    return places;
}

NumberForm numeral_form(Number number, NumberStyle style)
{
    if (number.kind != NUMBER_FRACTION) {
        bool is_plain =
            number_is_exact(number) || (number_is_integer(number) && fabs(number.real) < 1e15);
        return is_plain ? PREFER_EITHER : PREFER_ROUNDED;
    }
    size_t longest = style == STYLE_LITERAL ? SIZE_MAX : style == STYLE_REPORT ? 40 : 9;
    size_t digits = mpz_sizeinbase(mpq_numref(number.fraction), 10) +
                    mpz_sizeinbase(mpq_denref(number.fraction), 10);
    if (digits > longest || style == STYLE_BRIEF || style == STYLE_DECIMAL) {
        return PREFER_ROUNDED;
    }
    long places = decimal_places(number.fraction);
    if (places < 0 || places > (style == STYLE_SCREEN ? 8 : 15)) {
        return PREFER_FRACTION;
    }
    return mpz_divisible_ui_p(mpq_denref(number.fraction), 5) ? PREFER_DECIMAL : PREFER_EITHER;
}

static void append_with_gmp(GString *text, const char *format, ...)
{
    char *written = NULL;
    va_list arguments;
    va_start(arguments, format);
    gmp_vasprintf(&written, format, arguments);
    va_end(arguments);
    g_string_append(text, written);
    free(written);
}

/* Digits before the point are never rounded away, short of a huge number. */
static int significant_digits(double size, NumberStyle style)
{
    int digits = style == STYLE_LITERAL  ? 17
                 : style == STYLE_BRIEF  ? 3
                 : style == STYLE_SCREEN ? 4
                                         : 6;
    return size >= 1 && size < 1e12 ? MAX(digits, (int)log10(size + 0.5) + 1) : digits;
}

static void append_rounded(GString *text, Number size, NumberStyle style)
{
    double real = number_to_double(size);
    int digits = significant_digits(real, style);
    if (size.kind == NUMBER_FRACTION && !isnormal(real)) {
        mpf_t wide;
        mpf_init(wide);
        mpf_set_q(wide, size.fraction);
        append_with_gmp(text, "%.*Fg", digits, wide);
        mpf_clear(wide);
    } else if (isfinite(real)) {
        g_string_append_printf(text, "%.*g", digits, fabs(real));
    } else {
        g_string_append(text, isnan(real) ? "undefined" : "∞");
    }
}

static void append_decimal(GString *text, mpq_srcptr size)
{
    long places = decimal_places(size);
    mpz_t digits;
    mpz_init(digits);
    mpz_ui_pow_ui(digits, 10, (unsigned long)places);
    mpz_mul(digits, digits, mpq_numref(size));
    mpz_divexact(digits, digits, mpq_denref(size));
    append_with_gmp(text, "%0*Zd", (int)places + 1, digits);
    g_string_insert_c(text, (gssize)text->len - places, '.');
    mpz_clear(digits);
}

void numeral_append(GString *text, Number number, NumberStyle style, NumberForm form)
{
    if (number_sign(number) < 0) {
        g_string_append(text, style == STYLE_SCREEN || style == STYLE_BRIEF ? minus_sign : "-");
    }
    g_auto(Number) size = {0};
    number_abs(&size, number);
    if (size.kind == NUMBER_WHOLE) {
        g_string_append_printf(text, "%" G_GINT64_FORMAT, size.whole);
    } else if (size.kind == NUMBER_REAL && numeral_form(size, style) == PREFER_EITHER) {
        g_string_append_printf(text, "%.0f", fabs(size.real));
    } else if (size.kind == NUMBER_REAL || form == PREFER_ROUNDED) {
        append_rounded(text, size, style);
    } else if (form == PREFER_DECIMAL && decimal_places(size.fraction) > 0) {
        append_decimal(text, size.fraction);
    } else {
        append_with_gmp(text, "%Qd", size.fraction);
    }
}
