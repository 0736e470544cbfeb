#pragma once

#include <QByteArray>

/// One function for each parser. It reads any bytes and checks what must hold of the result, and says whether
/// the input is worth mutating further.
namespace tenure::fuzz {

bool hostList(const QByteArray &input);
bool quantity(const QByteArray &input);
/// The input is a slurm.conf, or several files as `tail -v` prints them.
bool slurmConfig(const QByteArray &input);
/// The input is a JSON list, or an object with the list "items".
bool streamedList(const QByteArray &input);
bool watchStream(const QByteArray &input);
bool yamlEdit(const QByteArray &input);

/// Ends the run unless the property holds.
inline void require(bool holds, const char *property)
{
    if (!holds)
        qFatal("This does not hold: %s", property);
}

/// For choices that must be the same whenever the input is.
inline quint32 seedOf(const QByteArray &input)
{
    return qChecksum(input);
}

} // namespace tenure::fuzz
