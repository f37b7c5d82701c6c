#ifndef CARDRULES_CLI_CPUS_H
#define CARDRULES_CLI_CPUS_H

/* The CPUs that this process may use: its affinity, lowered to its cgroup's quota. */
int usable_cpus(void);

/* The tightest quota, in CPUs rounded up, of the cgroup (v2 or v1) that a membership file such as
 * /proc/self/cgroup names under `mount`, and of its ancestors. INT_MAX where there is none. */
int cgroup_cpus(const char *membership, const char *mount);

#endif
