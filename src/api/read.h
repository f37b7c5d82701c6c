/* Reading a request's fields. A reader reports what is wrong with a value and returns a default,
 * as it does for an absent one. */
#ifndef CARDRULES_API_READ_H
#define CARDRULES_API_READ_H

#include <stdint.h>

#include "api/call.h"

/* A list of names that ends in NULL. */
typedef const char *const *api_names;
#define NAMES(...) CR_WORDS(__VA_ARGS__)

/* The index of a field's or parameter's name, or -1. Names are exact, unlike option values. */
int api_name_index(const char *name, api_names names);

api_word_list api_list_names(api_names names);

static inline bool api_present(api_value value)
{
    return value.json != NULL;
}

/* Reports `missing_field` for an absent value. */
api_value api_required(api_value value);

/* Checks that a value is an object with none but these fields, each once. */
api_value api_object(api_value value, api_names fields);

/* The body as such an object. A text body has no fields. */
api_value api_body(api_call *call, api_names fields);

api_value api_field(api_value object, const char *name);

/* A field of the body, or else the query parameter of that name (see query.c). */
api_value api_option(api_value body, const char *name);

/* Reports `invalid_value` at `value` where both are present. */
void api_exclude(api_value value, api_value other);

/* The string of a value; reports what was `expected` where it is no string. */
cr_text api_string(api_value value, const char *expected);

/* Reports that a value, which is quoted, is not what was `expected`. */
void api_fail_expected(api_value value, const char *expected);

/* The number that a present value holds, or NaN. Reports nothing. */
double api_number(api_value value);

bool api_boolean(api_value value, bool absent);
int64_t api_integer(api_value value, int64_t least, int64_t most, int64_t absent);

/* The index of a string among `names`, in either case. */
int api_choice(api_value value, api_names names, int absent);

/* Checks that a value is an array, and returns its size. */
int api_array_size(api_value value);

/* One of the items or fields of `container`. A null item is present, and of the wrong type. */
static inline api_value api_child(api_value container, const cJSON *child)
{
    const char *name = child && child->string ? child->string : container.name;
    return (api_value){.call = container.call, .json = child, .name = name};
}

/* Visits the items or fields of a value whose type has been checked, until the call fails. */
#define API_EACH(item, container)                                                                  \
    for (api_value item = api_child(container, (container).json ? (container).json->child : NULL); \
         (item).json && !api_failed((item).call);                                                  \
         (item) = api_child(container, (item).json->next))

/* Reads moves that are an array of strings, or one string separated by spaces. */
typedef struct {
    api_value at; /* the current word's item, or the whole string */
    cr_text word;
    int count; /* words read */
    const cJSON *next;
    cr_text rest;
} api_words;

api_words api_words_open(api_value list);

/* False at the end, and once the call has failed. */
bool api_words_next(api_words *words);

#endif
