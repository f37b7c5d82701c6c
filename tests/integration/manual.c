/* Runs the manual's examples: in a ```console block, each `$ curl` command must print the lines
 * that follow it. A command may go on over lines that end in a backslash. */
#include <string.h>

#include "integration/client.h"

static const char *const pages[] = {"README.md",
                                    "README.zh-CN.md",
                                    "docs/requests.md",
                                    "docs/bridge.md",
                                    "docs/bridge-bot.md",
                                    "docs/bridge-bidding.md",
                                    "docs/bridge-files.md",
                                    "docs/bridge-sessions.md",
                                    "docs/doudizhu-bot.md",
                                    "docs/blackjack.md",
                                    "docs/blackjack-advice.md",
                                    "docs/doudizhu.md",
                                    "docs/doudizhu-rooms.md"};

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

TEST_ROWS(each_example_prints_what_its_page_shows, COUNT(pages))
{
    server running = server_start("");
    int count = 0;
    for (char *rest = read_file(pages[row]); (rest = strstr(rest, "\n$ curl")); count++) {
        char *command = rest + strlen("\n$ ");
        char *output = strchr(command, '\n');
        while (output[-1] == '\\') output = strchr(output + 1, '\n');
        rest = output;
        while (strncmp(rest, "\n$ ", 3) != 0 && strncmp(rest, "\n```", 4) != 0)
            rest = strchr(rest + 1, '\n');
        run_example(running, format("%.*s", (int)(output - command), command),
                    format("%.*s", (int)(rest - output), output + 1));
    }
    ck_assert_int_gt(count, 0);
    server_stop(running);
}
