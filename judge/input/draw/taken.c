#include "judge/input/draw/taken.h"

#include "judge/input/families.h"

#include <stdlib.h>

/* Two values with one hash would only make the second seem taken. */
struct taken_slot {
    uint64_t hash;     /* 0 if the slot is empty */
    uint32_t skips[2]; /* this many values, down and up from it, are all taken */
};

void taken_free(struct taken *taken)
{
    free(taken->slots);
    *taken = (struct taken){0};
}

static uint64_t hash_of_value(uint64_t key, int64_t value)
{
    return scramble(key, (uint64_t)value) | UINT64_C(1) << 63;
}

static struct taken_slot *slot_of(const struct taken *taken, uint64_t hash)
{
    size_t at = hash & (taken->capacity - 1);
    while (taken->slots[at].hash && taken->slots[at].hash != hash)
        at = (at + 1) & (taken->capacity - 1);
    return &taken->slots[at];
}

bool taken_has(const struct taken *taken, uint64_t key, int64_t value)
{
    return taken->count && slot_of(taken, hash_of_value(key, value))->hash;
}

void taken_add(struct taken *taken, uint64_t key, int64_t value)
{
    if (2 * taken->count >= taken->capacity) {
        struct taken old = *taken;
        taken->capacity = old.capacity ? 2 * old.capacity : 16;
        taken->slots = xcalloc(taken->capacity, sizeof *taken->slots);
        for (size_t i = 0; i < old.capacity; i++)
            if (old.slots[i].hash)
                *slot_of(taken, old.slots[i].hash) = old.slots[i];
        free(old.slots);
    }
    uint64_t hash = hash_of_value(key, value);
    *slot_of(taken, hash) = (struct taken_slot){hash, {1, 1}};
    taken->count++;
}

wide taken_next_free(struct taken *taken, uint64_t key, int64_t value, int direction)
{
    wide at = value;
    for (struct taken_slot *before = NULL; taken->count && at == (int64_t)at;) {
        struct taken_slot *slot = slot_of(taken, hash_of_value(key, (int64_t)at));
        if (!slot->hash)
            break;
        uint32_t skip = slot->skips[direction > 0];
        if (before)
            before->skips[direction > 0] += skip;
        before = slot;
        at += (wide)direction * skip;
    }
    return at;
}
