#include "cli/cpus.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "support/test.h"

/* `v1 FOLDER QUOTA` and `v2 FOLDER QUOTA` make a cgroup with a period of 100. */
static const char shell_functions[] =
    "v1() { mkdir -p $1; echo $2 >$1/cpu.cfs_quota_us; echo 100 >$1/cpu.cfs_period_us; }; "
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

TEST_ROWS(a_cgroup_quota_bounds_the_cpus, COUNT(cgroups))
{
    const char *folder = mkdtemp(format("%s/cardrules-XXXXXX", P_tmpdir));
    shell(format("%s; cd %s && echo '%s' >member && %s", shell_functions, folder,
                 cgroups[row].membership, cgroups[row].setup));
    int cpus = cgroup_cpus(format("%s/member", folder), folder);
    shell(format("rm -r %s", folder));
    ck_assert_msg(cpus == cgroups[row].cpus, "%s: %d CPUs", cgroups[row].label, cpus);
}
