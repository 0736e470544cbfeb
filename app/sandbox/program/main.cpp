#include "Directory.h"
#include "base/Tr.h"
#include "kube/Syntax.h"
#include "sandbox/common/Process.h"
#include "sandbox/site/Site.h"

#include <QCommandLineParser>
#include <QLoggingCategory>
#include <QNetworkProxy>
#include <QSocketNotifier>

#include <csignal>
#include <iostream>
#include <sys/eventfd.h>
#include <sys/stat.h>
#include <unistd.h>

using namespace tenure;
using namespace tenure::sandbox;

namespace {

enum ExitCode { Stopped, Failed, Usage };

struct Arguments {
    QString directory;
    bool untilEof = false;
    SiteOptions site;
};

int fail(const Error &error, ExitCode code)
{
    std::cerr << "tenure-sandbox: " << error.text().toStdString() << '\n';
    return code;
}

Result<Arguments> parseArguments()
{
    const SiteOptions defaults;
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Runs a small CSM system on this machine, until SIGINT or SIGTERM."));
    const QCommandLineOption help = parser.addHelpOption();
    const QCommandLineOption version = parser.addVersionOption();
    parser.addPositionalArgument("up", Tr::tr("Start the sandbox, and write DIR/env when it is ready."));
    parser.addOptions({
        {"dir", Tr::tr("The folder for its credentials, data and logs."), "DIR"},
        {"tenants", Tr::tr("How many tenants it has."), "N", QString::number(defaults.tenants)},
        {"nodes", Tr::tr("How many nodes it has."), "N", QString::number(defaults.nodes)},
        {"tapms", Tr::tr("TAPMS's newest API version: v1alpha1, v1alpha2 or v1alpha3."), "VERSION", "v1alpha3"},
        {"prefix", Tr::tr("What the names of tenants must begin with."), "NAME", defaults.prefix},
        {"crds", Tr::tr("A folder of CRDs to use in place of its own. Can be repeated."), "DIR"},
        {"healthy", Tr::tr("Plant no faults for the doctor to find.")},
        {"no-bos", Tr::tr("Leave BOS out.")},
        {"until-eof", Tr::tr("Also stop when standard input ends.")},
    });
    const auto wrong = [](const QString &what) {
        return Error(Error::Kind::Invalid, what, Tr::tr("See tenure-sandbox --help."));
    };
    if (!parser.parse(QCoreApplication::arguments()))
        return wrong(parser.errorText());
    if (parser.isSet(help))
        parser.showHelp();
    if (parser.isSet(version))
        parser.showVersion();
    if (parser.positionalArguments() != QStringList("up") || parser.value("dir").isEmpty())
        return wrong(Tr::tr("The command is: tenure-sandbox up --dir DIR."));

    Arguments arguments{parser.value("dir"), parser.isSet("until-eof"), {}};
    SiteOptions &site = arguments.site;
    for (const auto &[name, number, least, most] :
         {std::tuple("tenants", &site.tenants, 0, SiteOptions::mostTenants),
          std::tuple("nodes", &site.nodes, SiteOptions::fewestNodes, SiteOptions::mostNodes)}) {
        bool isNumber = false;
        *number = parser.value(name).toInt(&isNumber);
        if (!isNumber || *number < least || *number > most)
            return wrong(
                Tr::tr("--%1 takes a number from %2 to %3.").arg(name, QString::number(least), QString::number(most)));
    }
    site.tapmsRelease = int(QStringList{"v1alpha1", "v1alpha2", "v1alpha3"}.indexOf(parser.value("tapms"))) + 1;
    if (site.tapmsRelease == 0)
        return wrong(Tr::tr("--tapms takes v1alpha1, v1alpha2 or v1alpha3."));
    site.prefix = parser.value("prefix");
    if (!kube::isDnsLabel(site.prefix) || site.prefix.size() > 32)
        return wrong(Tr::tr("--prefix takes up to 32 lower-case letters, digits and inner hyphens."));
    site.definitionFolders = parser.values("crds");
    site.plantsFaults = !parser.isSet("healthy");
    site.bos = !parser.isSet("no-bos");
    return arguments;
}

void quitOnSignals()
{
    static const int wake = eventfd(0, EFD_CLOEXEC);
    auto *notifier = new QSocketNotifier(wake, QSocketNotifier::Read, qApp);
    QObject::connect(notifier, &QSocketNotifier::activated, qApp, [] { QCoreApplication::exit(Stopped); });
    for (const int number : {SIGINT, SIGTERM, SIGHUP})
        std::signal(number, [](int) { eventfd_write(wake, 1); });
    std::signal(SIGPIPE, SIG_IGN);
}

void quitAtEndOfInput()
{
    auto *notifier = new QSocketNotifier(STDIN_FILENO, QSocketNotifier::Read, qApp);
    QObject::connect(notifier, &QSocketNotifier::activated, qApp, [] {
        if (char ignored = 0; read(STDIN_FILENO, &ignored, 1) <= 0)
            QCoreApplication::exit(Stopped);
    });
}

Task<> bringUp(Site &site, QDir directory, std::chrono::seconds patience)
{
    QTimer deadline;
    deadline.callOnTimeout(qApp, [&] {
        const Error late(Error::Kind::TimedOut, Tr::tr("The sandbox gave up waiting for %1.").arg(site.awaited()),
                         Tr::tr("See the logs in %1.").arg(directory.filePath("logs")));
        QCoreApplication::exit(fail(late, Failed));
    });
    deadline.start(patience);
    const Status started = co_await site.start();
    if (started)
        std::cout << Tr::tr("The sandbox is ready. To use it: . %1").arg(directory.filePath("env")).toStdString()
                  << '\n'
                  << std::flush;
    else
        QCoreApplication::exit(fail(started.error(), Failed));
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationVersion(TENURE_VERSION);
    QNetworkProxy::setApplicationProxy(QNetworkProxy::NoProxy);
    installEnglishPlurals();
    umask(077);

    Result<Arguments> arguments = parseArguments();
    if (!arguments)
        return fail(arguments.error(), Usage);
    const auto definitions = siteDefinitions(arguments->site);
    if (!definitions)
        return fail(definitions.error(), Failed);
    Result<QDir> directory = claimDirectory(arguments->directory);
    if (!directory)
        return fail(directory.error(), Failed);

    quitOnSignals();
    if (arguments->untilEof)
        quitAtEndOfInput();
    Site site(*directory, arguments->site, *definitions);
    QObject::connect(&site.controlPlane(), &ControlPlane::failed, qApp,
                     [](const Error &error) { QCoreApplication::exit(fail(error, Failed)); });
    const std::chrono::seconds patience(180 + arguments->site.tenants / 2);
    QTimer::singleShot(0, qApp, [&] { bringUp(site, *directory, patience); });
    const int code = QCoreApplication::exec();

    directory->remove("env");
    // Qt would warn of each watch that ends with the API server.
    QLoggingCategory::setFilterRules("qt.network.*=false");
    Process::killAll();
    // The stand-ins hold nothing that outlives the program, so they are not wound down one by one.
    _exit(code);
}
