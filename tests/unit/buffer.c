#include "base/buffer.h"
#include "support/test.h"

TEST(a_buffer_outgrows_its_space_and_keeps_its_text)
{
    char space[4];
    cr_buffer buffer = cr_buffer_open(space, sizeof space, 100);
    cr_buffer_add_string(&buffer, "abc");
    ck_assert_ptr_eq(buffer.bytes, space);
    cr_buffer_add_integer(&buffer, INT64_MIN);
    cr_buffer_printf(&buffer, " %s ", "and");
    cr_buffer_add_integer(&buffer, 0);
    ck_assert_str_eq(cr_buffer_string(&buffer), "abc-9223372036854775808 and 0");
    ck_assert_int_eq(buffer.error, CR_BUFFER_OK);
    cr_buffer_close(&buffer);
}

TEST(nothing_is_added_after_a_piece_that_did_not_fit)
{
    char space[8];
    cr_buffer buffer = CR_BUFFER_IN(space);
    cr_buffer_add_string(&buffer, "abc");
    cr_buffer_add_string(&buffer, "defgh");
    cr_buffer_add_char(&buffer, 'x');
    cr_buffer_add_integer(&buffer, 1);
    cr_buffer_printf(&buffer, "%d", 2);
    ck_assert_str_eq(cr_buffer_string(&buffer), "abc");
    ck_assert_int_eq(buffer.error, CR_BUFFER_OVER_LIMIT);
}
