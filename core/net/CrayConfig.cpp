#include "CrayConfig.h"

#include "base/TextFile.h"
#include "base/Tr.h"

#include <QDir>

// Compiled in, so that no program has another library to load.
#define TOML_EXCEPTIONS 0
#define TOML_ENABLE_FORMATTERS 0
#include <toml++/toml.h>

namespace tenure::net {
namespace {

QString inCrayFolder(const QString &relative)
{
    const QString home = qEnvironmentVariable("CRAY_CONFIG_DIR");
    return QDir(home.isEmpty() ? QDir::homePath() : home).filePath(".config/cray/" + relative);
}

QString activeConfiguration()
{
    QString name = qEnvironmentVariable("CRAY_CONFIG");
    if (name.isEmpty()) {
        const auto active = readTextFile(inCrayFolder("active_config"));
        name = active ? active->trimmed() : QString();
    }
    return name.isEmpty() ? QStringLiteral("default") : name;
}

} // namespace

Result<CrayConfig> CrayConfig::load()
{
    const QString file = inCrayFolder("configurations/" + activeConfiguration());
    if (!QFile::exists(file))
        return CrayConfig();
    const auto text = readTextFile(file);
    if (!text)
        return text.error();
    const toml::parse_result parsed = toml::parse(text->toStdString());
    if (!parsed) {
        return Error(Error::Kind::Invalid,
                     Tr::tr("Line %1 of the cray CLI's settings in %2 is not TOML.")
                         .arg(QString::number(parsed.error().source().begin.line), file),
                     Tr::tr("Correct it, or run “cray init”."));
    }
    const auto value = [&parsed](const char *path) {
        return QString::fromStdString(parsed.table().at_path(path).value_or(std::string())).trimmed();
    };
    return CrayConfig{value("core.hostname"), value("core.tenant"), value("auth.login.username")};
}

QString CrayConfig::tokenFileFor(const QUrl &url) const
{
    const QString host = url.authority().section(u'@', -1).replace(u'.', u'_').replace(u'-', u'_');
    return inCrayFolder("tokens/" + host + u'.' + QString(user).replace(u'.', u'_'));
}

} // namespace tenure::net
