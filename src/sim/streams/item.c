#include "sim/streams/item.h"

#include <string.h>

Item item_from_text(const char *text)
{
    return (Item){{.text = text, .length = strlen(text)}, item_digest(text, strlen(text))};
}

Value *item_name(const Item *item)
{
    return value_take_text(g_strndup(item->read.text, item->read.length));
}

Value *wide_value(Wide wide)
{
    const int64_t half = INT64_C(1) << 62;
    g_auto(Number) number = number_whole((int64_t)(wide % half));
    number_add_product(&number, number_whole((int64_t)(wide / half)), number_whole(half));
    return value_number(number);
}

GArray *wholes_new(size_t length)
{
    return g_array_set_size(g_array_new(FALSE, TRUE, sizeof(int64_t)), (guint)length);
}

Value *wholes_list(const int64_t *wholes, size_t length)
{
    Value *list = value_list();
    for (size_t i = 0; i < length; i++) {
        value_append(list, value_whole(wholes[i]));
    }
    return list;
}
