/* Runs the manual's examples: in a ```console block, each `$ curl` command must print the lines
 * that follow it. A command may go on over lines that end in a backslash. */
#include <glob.h>
#include <string.h>

#include "integration/client.h"

static void run_example(server running, const char *command, const char *expected)
{
    static const char address[] = "localhost:8080";
    ck_assert_msg(strstr(command, address), "%s does not call %s", command, address);
    const char *aimed = command;
    for (const char *at; (at = strstr(aimed, address));)
        aimed = format("%.*s%s%s", (int)(at - aimed), aimed, running.url, at + strlen(address));
    int status;
    char *output = run_command(format("export no_proxy='*'; %s", aimed), &status);
    ck_assert_msg(status == 0 && strcmp(output, expected) == 0, "%s\nprinted\n%.2000s", command,
                  output);
}

/* Returns how many examples the page has. */
static int run_page(server running, const char *path)
{
    int count = 0;
    for (char *rest = read_file(path); (rest = strstr(rest, "\n$ curl")); count++) {
        char *command = rest + strlen("\n$ ");
        char *output = strchr(command, '\n');
        while (output[-1] == '\\') output = strchr(output + 1, '\n');
        rest = output;
        while (strncmp(rest, "\n$ ", 3) != 0 && strncmp(rest, "\n```", 4) != 0)
            rest = strchr(rest + 1, '\n');
        run_example(running, format("%.*s", (int)(output - command), command),
                    format("%.*s", (int)(rest - output), output + 1));
    }
    return count;
}

/* Patterns, so that a new page is run without being listed. */
static const struct {
    const char *label;
} folders[] = {{"README*.md"},
               {"docs/*.md"},
               {"docs/bridge/*.md"},
               {"docs/blackjack/*.md"},
               {"docs/doudizhu/*.md"}};

TEST_TABLE(each_example_prints_what_its_page_shows, folders)
{
    glob_t pages;
    ck_assert_int_eq(glob(folders[row].label, 0, NULL, &pages), 0);
    server running = server_start("");
    int count = 0;
    for (size_t i = 0; i < pages.gl_pathc; i++) count += run_page(running, pages.gl_pathv[i]);
    globfree(&pages);
    ck_assert_int_gt(count, 0);
    server_stop(running);
}
