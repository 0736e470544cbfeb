#include "Parsers.h"

#include <QCoreApplication>
#include <QMap>

namespace {

bool (*chosenParser)(const QByteArray &) = nullptr;

} // namespace

extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    using namespace tenure::fuzz;
    // It has to outlive libFuzzer's call of exit().
    new QCoreApplication(*argc, *argv);
    const QMap<QString, decltype(chosenParser)> parsers{{"--hostlist", hostList}, {"--items", streamedList},
                                                        {"--quantity", quantity}, {"--slurm", slurmConfig},
                                                        {"--watch", watchStream}, {"--yaml", yamlEdit}};
    chosenParser = parsers.value(QCoreApplication::arguments().value(1));
    if (!chosenParser)
        qFatal("The first argument names the parser, as in --slurm. tests/fuzz/run lists them.");
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    return chosenParser(QByteArray(data, qsizetype(size))) ? 0 : -1;
}
