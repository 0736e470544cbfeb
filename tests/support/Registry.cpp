#include "Registry.h"

#include "base/Tr.h"

#include <QDir>
#include <QMap>
#include <QTemporaryDir>

namespace tenure::test {
namespace {

constexpr int skippedExitCode = 77;
bool wasSkipped = false;

QMap<QString, QObject *(*)()> &registry()
{
    static QMap<QString, QObject *(*)()> classes;
    return classes;
}

} // namespace

bool registerTest(const char *name, QObject *(*make)()) noexcept
{
    registry().insert(name, make);
    return true;
}

int runNamedTest(QStringList arguments)
{
    const auto make = registry().value(arguments.value(1));
    if (!make) {
        qWarning("Name one of: %s", qPrintable(registry().keys().join(' ')));
        return 2;
    }
    arguments.removeAt(1);

    const QTemporaryDir home;
    for (const char *variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "CRAY_CONFIG_DIR"})
        qputenv(variable, home.filePath(variable).toLocal8Bit());
    for (const char *variable :
         {"KUBECONFIG", "TENURE_GATEWAY", "TENURE_GATEWAY_CA", "CRAY_CREDENTIALS", "CRAY_CONFIG"})
        qunsetenv(variable);
    QCoreApplication::setOrganizationName("tenure");
    QCoreApplication::setApplicationName("tenure");
    installEnglishPlurals();

    const std::unique_ptr<QObject> test(make());
    const int failures = QTest::qExec(test.get(), arguments);
    if (failures > 0)
        return 1;
    return wasSkipped ? skippedExitCode : 0;
}

QString sourcePath(const QString &relative)
{
    return QDir(TENURE_SOURCE_DIR).filePath(relative);
}

QString sharedPath(const QString &relative)
{
    const QDir shared(sourcePath("../shared"));
    return shared.exists("recorded") ? QDir::cleanPath(shared.filePath(relative)) : QString();
}

QString programPath(const QString &name)
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../bin/" + name);
}

void markSkipped()
{
    wasSkipped = true;
}

} // namespace tenure::test
