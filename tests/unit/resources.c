#include "server/cli/resources.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "support/test.h"

/* `v1 FOLDER QUOTA` and `v2 FOLDER QUOTA` make a cgroup with a period of 100, and
 * `put FOLDER FILE VALUE` one with that file. */
static const char shell_functions[] =
    "v1() { mkdir -p $1; echo $2 >$1/cpu.cfs_quota_us; echo 100 >$1/cpu.cfs_period_us; }; "
    "put() { mkdir -p $1; echo $3 >$1/$2; }; "
    "v2() { mkdir -p $1; echo $2 100 >$1/cpu.max; }";

static const struct {
    const char *label, *membership, *setup;
    int cpus;
} cgroups[] = {
    {"v2 without a quota", "0::/", "v2 . max", INT_MAX},
    {"v2 rounds up", "0::/", "v2 . 150", 2},
    {"v2 with a tighter parent", "0::/a/b", "v2 a 50; v2 a/b 400", 1},
    {"v1 without a quota", "3:cpu:/", "v1 cpu -1", INT_MAX},
    {"v1 seen from a container", "3:cpu,cpuacct:/elsewhere", "v1 cpu,cpuacct 300", 3},
    {"v1 listed as cpuacct,cpu", "3:cpuacct,cpu:/a", "v1 cpu,cpuacct/a 300", 3},
    {"v1 mounted as cpuacct,cpu", "3:cpu,cpuacct:/a", "v1 cpuacct,cpu/a 300", 3},
    {"v1 mounted as cpu alone", "3:cpuacct,cpu:/a", "v1 cpu/a 200", 2},
    {"v1 with a third controller", "3:cpuset,cpu,cpuacct:/", "v1 cpu,cpuacct,cpuset 200", 2},
    {"v1 ignores other controllers' paths", "4:cpuset:/b\n3:cpu:/a\n0::/",
     "v1 cpu/a 400; v1 cpu/b 100", 4},
    {"a malformed line", "nonsense\n0::/", "v2 . 200", 2},
};

static void shell(const char *command)
{
    ck_assert_int_eq(system(command), 0); // NOLINT(cert-env33-c): the commands are the table's
}

static int limit_in_cgroup(int (*read_limit)(const char *, const char *), const char *membership,
                           const char *setup)
{
    const char *folder = mkdtemp(format("%s/cardrules-XXXXXX", P_tmpdir));
    shell(
        format("%s; cd %s && echo '%s' >member && %s", shell_functions, folder, membership, setup));
    int limit = read_limit(format("%s/member", folder), folder);
    shell(format("rm -r %s", folder));
    return limit;
}

TEST_TABLE(a_cgroup_quota_bounds_the_cpus, cgroups)
{
    ck_assert_int_eq(limit_in_cgroup(cgroup_cpus, cgroups[row].membership, cgroups[row].setup),
                     cgroups[row].cpus);
}

static const struct {
    const char *label, *membership, *setup;
    int mebibytes;
} memories[] = {
    {"v2 without a limit", "0::/", "put . memory.max max; put . memory.high max", INT_MAX},
    {"v2 over 4 GiB", "0::/", "put . memory.max 8589934592", 8192},
    {"v2 with a lower high mark", "0::/", "put . memory.max 8388608; put . memory.high 4194304", 4},
    {"v2 with a tighter parent", "0::/a/b", "put a memory.max 268435456; put a/b memory.max max",
     256},
    {"v1 without a limit", "5:memory:/", "put memory memory.limit_in_bytes 9223372036854771712",
     INT_MAX},
    {"v1 seen from a container", "5:memory:/elsewhere",
     "put memory memory.limit_in_bytes 134217728", 128},
    {"v1 ignores other controllers' paths", "5:memory:/a\n3:cpu:/b\n0::/",
     "put memory/a memory.limit_in_bytes 8388608; put memory/b memory.limit_in_bytes 4194304", 8},
};

TEST_TABLE(a_cgroup_limit_bounds_the_memory, memories)
{
    ck_assert_int_eq(
        limit_in_cgroup(cgroup_mebibytes, memories[row].membership, memories[row].setup),
        memories[row].mebibytes);
}
