#include "Commands.h"
#include "base/Language.h"
#include "base/Tr.h"

#include <QLocale>

using namespace tenure;
using namespace tenure::cli;

namespace {

/// JSON is for programs, so it is the same in every language and locale.
void chooseLanguage()
{
    installEnglishPlurals();
    QCommandLineParser parser;
    addOptions(parser);
    parser.parse(QCoreApplication::arguments());
    if (Invocation(parser, {}).wantsJson()) {
        installLanguage(sourceLanguage);
        QLocale::setDefault(QLocale::c());
    } else {
        installLanguage();
    }
}

QString commandsHelp()
{
    QString help = Tr::tr("Tenure for scripts and SSH sessions.") + "\n\n" + Tr::tr("Commands:");
    for (const Command &command : commands())
        help += "\n  " + (command.name + u' ' + command.operands).trimmed() + "\n      " + command.summary;
    return help + "\n\n" +
           Tr::tr("Exit status: 0 done and verified; 1 refused, with nothing changed; 2 usage;\n"
                  "3 unreachable, untrusted, unauthenticated or forbidden; 4 started but not finished.");
}

/// What is wrong with the command line; empty if nothing is.
QString usageFault(const QCommandLineParser &parser, const Command *command, qsizetype argumentCount)
{
    const QStringList words = parser.positionalArguments();
    if (!command)
        return words.isEmpty() ? Tr::tr("Name a command.")
                               : Tr::tr("“%1” is not a command.").arg(words.mid(0, 2).join(u' '));
    if (argumentCount < command->leastArguments || argumentCount > command->mostArguments)
        return Tr::tr("The form is: tenurectl %1.").arg((command->name + u' ' + command->operands).trimmed());
    if (!QStringList{"text", "json", "markdown", "script"}.contains(parser.value("output")))
        return Tr::tr("The output format is text, json, markdown or script.");
    if (parser.isSet("timeout") && parser.value("timeout").toInt() <= 0)
        return Tr::tr("--timeout takes a whole number of seconds, from 1.");
    return {};
}

} // namespace

int main(int argc, char **argv)
{
    QCoreApplication application(argc, argv);
    QCoreApplication::setOrganizationName("tenure");
    QCoreApplication::setApplicationName("tenure");
    QCoreApplication::setApplicationVersion(TENURE_VERSION);
    chooseLanguage();

    QCommandLineParser parser;
    parser.setApplicationDescription(commandsHelp());
    parser.addOptions({{{"h", "help"}, Tr::tr("Print this help.")}, {"version", Tr::tr("Print the version.")}});
    addOptions(parser);
    parser.addPositionalArgument("COMMAND", Tr::tr("One of the commands above, with its operands."));
    if (!parser.parse(QCoreApplication::arguments()))
        return int(Invocation(parser, {}).usage(parser.errorText()));
    if (parser.isSet("help"))
        parser.showHelp();
    if (parser.isSet("version"))
        parser.showVersion();

    const QStringList words = parser.positionalArguments();
    const QList<Command> all = commands();
    const auto lengthOf = [](const Command &each) { return each.name.count(u' ') + 1; };
    const auto named = std::ranges::find_if(
        all, [&](const Command &each) { return words.mid(0, lengthOf(each)) == each.name.split(u' '); });
    const Command *command = named == all.end() ? nullptr : &*named;

    Invocation invocation(parser, command ? words.mid(lengthOf(*command)) : words);
    if (const QString fault = usageFault(parser, command, invocation.arguments().size()); !fault.isEmpty())
        return int(invocation.usage(fault));
    QTimer::singleShot(0, &application, [&] {
        QCoro::connect(command->run(invocation), &application,
                       [](Exit status) { QCoreApplication::exit(int(status)); });
    });
    // All is written by then, and freeing a large site would only keep the caller waiting.
    std::_Exit(QCoreApplication::exec());
}
