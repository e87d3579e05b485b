#include "tests/judge/fixture.h"

#include "judge/sandbox/core.h"

static cpu_set_t own_cores(void)
{
    cpu_set_t cores;
    ck_assert_int_eq(sched_getaffinity(0, sizeof cores, &cores), 0);
    return cores;
}

START_TEST(claims_take_each_allowed_core_before_any_twice)
{
    cpu_set_t allowed = own_cores(), taken;
    int count = CPU_COUNT(&allowed);
    AUTO_FREE struct core_claim *claims = xcalloc((size_t)count, sizeof *claims);
    CPU_ZERO(&taken);
    for (int i = 0; i < count; i++) {
        core_claim(&claims[i]);
        cpu_set_t now = own_cores();
        ck_assert_int_eq(CPU_COUNT(&now), 1);
        CPU_OR(&taken, &taken, &now);
        /* As the next worker would find it. */
        ck_assert_int_eq(sched_setaffinity(0, sizeof allowed, &allowed), 0);
    }
    ck_assert(CPU_EQUAL(&taken, &allowed));
    for (int i = 0; i < count; i++)
        core_release(&claims[i]);
}

START_TEST(a_released_thread_has_its_cores_back)
{
    cpu_set_t before = own_cores();
    struct core_claim claim;
    core_claim(&claim);
    core_release(&claim);
    cpu_set_t after = own_cores();
    ck_assert(CPU_EQUAL(&before, &after));
}

static void put_core_counters(const char *limits)
{
    AUTO_FREE char *settings =
        xformat("interactor: {source: interactor, protocol: icpc}\nlimits: %s\n", limits);
    put_pack(settings, 3, "", "");
    put_file("pack/interactor", "#!/bin/sh\nread n\n[ $n$(nproc) = 11 ] && exit 42\nexit 43\n");
    put_file("counts", "#!/bin/sh\nexec nproc\n");
}

static const char *const joinings[] = {"{time: 5s}", "{time: 5s, move: 60s}"};

START_TEST(each_side_of_a_dialogue_has_one_core)
{
    put_core_counters(joinings[_i]);
    assert_verdict(judged("counts"), "AC", "");
}

START_TEST(a_later_batch_run_has_every_core)
{
    cpu_set_t allowed = own_cores();
    AUTO_FREE char *count = xformat("%d\n", CPU_COUNT(&allowed));
    put_pack(ROOMY_TIME, 1, "", count);
    sh_ok(
        "mkdir -p class/pupil && mv pack later && sed -i 's/name: task/name: b/' later/pack.yaml");
    put_core_counters("{time: 5s}");
    sh_ok("sed -i 's/name: task/name: a/' pack/pack.yaml && cp counts class/pupil/a && "
          "cp counts class/pupil/b");
    sh_ok("assize grade pack later --submissions class -j1 -o out");
    const char *scoreboard = get_file("out/scoreboard.json");
    assert_contains(scoreboard, "\"AC\"");
    ck_assert_msg(!strstr(scoreboard, "\"WA\""), "%s", scoreboard);
}

SUITE(team)
{
    tcase_add_test(tests, claims_take_each_allowed_core_before_any_twice);
    tcase_add_test(tests, a_released_thread_has_its_cores_back);
    ADD_TABLE_TEST(tests, each_side_of_a_dialogue_has_one_core, joinings);
    tcase_add_test(tests, a_later_batch_run_has_every_core);
}
