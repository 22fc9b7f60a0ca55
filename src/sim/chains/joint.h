/* Weights on tuples, as a table with a dimension for each coordinate. */
#ifndef FODS_SIM_CHAINS_JOINT_H
#define FODS_SIM_CHAINS_JOINT_H

#include "sim/setup.h"

enum { JOINT_MOST_COORDINATES = 20 };

/* Tuples are numbered in dictionary order, and their values count from 0. */
typedef struct {
    size_t coordinates, tuples;
    size_t sizes[JOINT_MOST_COORDINATES];
    size_t strides[JOINT_MOST_COORDINATES];
} Joint;

/* From the parameter `weights`, or else from the input, which is a matrix. */
bool joint_read(Setup *setup, Joint *joint, Vector *weights, GError **error);
/* Such as 011, or 0-11 if a coordinate has more than ten values. */
Value *joint_names(const Joint *joint);

static inline size_t joint_value(const Joint *joint, size_t tuple, size_t coordinate)
{
    return tuple / joint->strides[coordinate] % joint->sizes[coordinate];
}

/* The tuple with one coordinate changed. */
static inline size_t joint_with(const Joint *joint, size_t tuple, size_t coordinate, size_t value)
{
    return tuple + (value - joint_value(joint, tuple, coordinate)) * joint->strides[coordinate];
}

#endif
