#include "Config.h"

#include "Checks.h"
#include "base/Tr.h"

#include <QLocale>

namespace tenure::slurm {
namespace {

bool fitsConfigMap(Report &report)
{
    qint64 total = 0;
    std::pair<qint64, QString> largest;
    for (const auto &[name, text] : report.files().asKeyValueRange()) {
        const qint64 size = text.toUtf8().size();
        total += size;
        largest = std::max(largest, {size, name});
    }
    if (total > maxConfigBytes) {
        report.addForFile(Effect::Stops, "too-large",
                          Tr::tr("With %1, the files take %2 bytes, and a ConfigMap holds 1 MiB.")
                              .arg(largest.second, QLocale().toString(total)),
                          largest.second);
    }
    return total <= maxConfigBytes;
}

void collectGlobals(Config &config)
{
    for (const Statement &statement : std::as_const(config.reading.statements)) {
        const Pair &pair = statement.pairs.first();
        if (pair.key->type == Key::Type::Record)
            continue;
        QString &value = config.globals[pair.key->name];
        value = pair.key->repeatableFrom.isKnown() && !value.isEmpty() ? value + u' ' + pair.value : pair.value;
    }
}

} // namespace

Config Config::of(const Files &files, const Environment &environment)
{
    Report report(files, environment);
    Config config;
    const QString &entry = environment.entry;
    if (!files.contains(entry)) {
        report.addForFile(Effect::Stops, "missing-file", Tr::tr("There is no %1.").arg(entry), entry);
    } else if (grammarOf(entry) != mainFile) {
        checkCompanion(report, entry, nullptr);
    } else if (fitsConfigMap(report)) {
        config.reading = readStatements(report, entry, mainFile);
        // What a broken line was meant to define is not reported as missing too.
        config.reading.complete = config.reading.complete && !report.stops();
        collectGlobals(config);
        collectNodes(report, config);
        collectPartitions(report, config);
        checkGlobals(report, config);
        checkCompanions(report, config);
    }
    config.findings = report.findings();
    return config;
}

Problems Config::problems() const
{
    Problems problems;
    for (const Finding &finding : findings)
        problems.append(finding.problem);
    return problems;
}

QString Config::option(const QString &key, const QString &option) const
{
    for (const QString &each : globals.value(key).split(u',')) {
        if (each.startsWith(option + u'=', Qt::CaseInsensitive))
            return each.sliced(option.size() + 1);
    }
    return {};
}

const Statement *Config::statementOf(const QString &key) const
{
    if (!globals.contains(key))
        return nullptr;
    const auto sets = [&key](const Statement &statement) { return statement.pairs.first().key->name == key; };
    return &*std::find_if(reading.statements.crbegin(), reading.statements.crend(), sets);
}

QString grammarOf(const QString &file)
{
    return KeyTable::instance().describes(file) ? file : QString(mainFile);
}

} // namespace tenure::slurm
