#include "host/text.h"

#include <iconv.h>

api_conversion host_to_utf8(const char *charset, cr_text bytes, char *out, size_t *size)
{
    iconv_t converter = iconv_open("UTF-8", charset);
    if ((intptr_t)converter == -1) return API_UNKNOWN_CHARSET;
    char *in = (char *)bytes.start;
    size_t room = *size;
    size_t result = iconv(converter, &in, &bytes.size, &out, &room);
    iconv_close(converter);
    *size -= room;
    return result == (size_t)-1 ? API_NOT_IN_CHARSET : API_CONVERTED;
}
