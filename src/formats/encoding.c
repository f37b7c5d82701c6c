#include "formats/encoding.h"

#include "base/utf8.h"

cr_text encoding_take_bom(cr_text *bytes)
{
    if (cr_text_take(bytes, "\xFF\xFE")) return cr_text_of("UTF-16LE");
    if (cr_text_take(bytes, "\xFE\xFF")) return cr_text_of("UTF-16BE");
    cr_text_take(bytes, "\uFEFF");
    return cr_text_of("");
}

static cr_text charset_parameter(cr_text content_type)
{
    while (content_type.size) {
        cr_text value = cr_text_until(&content_type, ';');
        if (!cr_text_is(cr_text_trim(cr_text_until(&value, '=')), "charset")) continue;
        value = cr_text_trim(value);
        return cr_text_take(&value, "\"") ? cr_text_until(&value, '"') : value;
    }
    return content_type;
}

/* From a line such as "%Content-type: text/x-pbn; charset=GBK". */
static cr_text declared_charset(cr_text file)
{
    while (file.size) {
        cr_text line = cr_text_trim(cr_text_line(&file));
        if (!cr_text_take(&line, "%")) continue;
        if (cr_text_is(cr_text_trim(cr_text_until(&line, ':')), "Content-type"))
            return charset_parameter(line);
    }
    return file;
}

static bool is_one_of(cr_text charset, const char *const *names)
{
    return cr_text_index(charset, names) >= 0;
}

/* Files with these labels are written in the wider charsets of Windows. Browsers assume so too. */
static cr_text as_written(cr_text charset)
{
    if (!charset.size || is_one_of(charset, CR_WORDS("ISO-8859-1", "ISO8859-1", "ISO_8859-1",
                                                     "latin1", "latin-1", "US-ASCII", "ASCII")))
        return cr_text_of("Windows-1252");
    if (is_one_of(charset, CR_WORDS("GB2312", "CP936", "x-gbk"))) return cr_text_of("GBK");
    return cr_text_is(charset, "UTF-16") ? cr_text_of("UTF-16LE") : charset;
}

cr_text encoding_of_file(cr_text bytes, const char *content_type)
{
    cr_text charset = charset_parameter(cr_text_of(content_type ? content_type : ""));
    /* ASCII in UTF-16 would pass for UTF-8 with a NUL beside each letter. */
    bool is_utf16 = is_one_of(charset, CR_WORDS("UTF-16", "UTF-16LE", "UTF-16BE")) && bytes.size &&
                    memchr(bytes.start, '\0', bytes.size);
    if (!is_utf16 && cr_utf8_is_valid(bytes)) return cr_text_of("");

    /* Many clients call any text UTF-8, which this is not. */
    if (!charset.size || is_one_of(charset, CR_WORDS("UTF-8", "UTF8"))) {
        cr_text declared = declared_charset(bytes);
        if (declared.size) charset = declared;
    }
    return as_written(charset);
}
