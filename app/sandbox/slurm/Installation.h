#pragma once

#include "base/Result.h"

namespace tenure::sandbox {

/// Where Slurm's files are on this machine: installed, or unpacked under a prefix.
struct Installation {
    static Result<Installation> find();

    QString prefix;
    QString controller;
    QString plugins; ///< Relative to the prefix, and so where the programs look for them.
};

} // namespace tenure::sandbox
