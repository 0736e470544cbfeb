#include "base/Heap.h"
#include "base/Language.h"
#include "base/Tr.h"
#include "ui/shell/MainWindow.h"
#include "ui/shell/Panes.h"

#include <QApplication>
#include <QCommandLineParser>

using namespace tenure;

namespace {

/// The help and the version need no display.
std::unique_ptr<QCoreApplication> makeApplication(int &argc, char **argv)
{
    const QByteArrayList onlyPrinting{"-h", "--help", "-v", "--version"};
    if (argc > 1 && onlyPrinting.contains(argv[1]))
        return std::make_unique<QCoreApplication>(argc, argv);
    auto application = std::make_unique<QApplication>(argc, argv);
    QApplication::setApplicationDisplayName("Tenure");
    QApplication::setDesktopFileName("org.tenure.Tenure");
    return application;
}

} // namespace

int main(int argc, char **argv)
{
    keepHeapSmall();
    const auto application = makeApplication(argc, argv);
    QApplication::setOrganizationName("tenure");
    QApplication::setApplicationName("tenure");
    QApplication::setApplicationVersion(TENURE_VERSION);
    installEnglishPlurals();
    installLanguage();

    QStringList paneNames;
    for (const ui::PaneInfo &pane : ui::panes())
        paneNames.append(pane.name);

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("A console for sharing one machine among tenants."));
    parser.addHelpOption();
    parser.addVersionOption();
    site::ConnectOptions::addTo(parser);
    parser.addOptions({{"pane", Tr::tr("The pane to show first: %1.").arg(paneNames.join(", ")), "NAME"},
                       {"sandbox", Tr::tr("Start a sandbox and connect to it.")}});
    const auto refuse = [](const QString &why) {
        qCritical("tenure: %s", qUtf8Printable(why));
        return 2;
    };
    if (!parser.parse(QApplication::arguments()))
        return refuse(parser.errorText());
    parser.process(*application);
    if (parser.isSet("pane") && !paneNames.contains(parser.value("pane")))
        return refuse(
            Tr::tr("There is no pane “%1”. Choose one of %2.").arg(parser.value("pane"), paneNames.join(", ")));

    ui::MainWindow window(site::ConnectOptions::from(parser), parser.value("pane"));
    if (parser.isSet("sandbox"))
        window.startSandbox();
    else if (parser.isSet("pane") || parser.isSet("context") || parser.isSet("kubeconfig"))
        window.connectToSite();
    window.show();
    return QApplication::exec();
}
