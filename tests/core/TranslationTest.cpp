#include "base/Language.h"
#include "base/Phrasebook.h"
#include "base/Tr.h"
#include "change/Runner.h"
#include "journal/Marker.h"
#include "slurmconf/Assist.h"
#include "support/Registry.h"

#include <QFile>
#include <QProcess>
#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace tenure;
using namespace tenure::test;

class TranslationTest : public QObject
{
    Q_OBJECT

    struct Message {
        QString source;
        QString comment;
        bool isPlural = false;
        QStringList forms; ///< Empty while it is unfinished.
    };

    static QList<Message> catalogue(const QString &code)
    {
        QFile file(sourcePath("translations/tenure_" + code + ".ts"));
        QList<Message> messages;
        QXmlStreamReader xml(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"message")
                messages.append(Message{.isPlural = xml.attributes().hasAttribute("numerus")});
            else if (xml.name() == u"source")
                messages.last().source = xml.readElementText();
            else if (xml.name() == u"comment")
                messages.last().comment = xml.readElementText();
            else if (xml.name() == u"translation" && xml.attributes().hasAttribute("type"))
                xml.skipCurrentElement();
            else if (!messages.isEmpty() && xml.name() == (messages.last().isPlural ? u"numerusform" : u"translation"))
                messages.last().forms.append(xml.readElementText());
        }
        return messages;
    }

    static QStringList placeholdersOf(const QString &text)
    {
        static const QRegularExpression placeholder(R"(%L?(\d+|n)|&(?=\p{L}))");
        QStringList found;
        for (auto matches = placeholder.globalMatch(text); matches.hasNext();)
            found.append(matches.next().captured());
        found.removeDuplicates();
        found.sort();
        return found;
    }

    /// In the installed language, with names for its arguments.
    static QString worded(const Message &message, int count)
    {
        static const QRegularExpression argument(R"(%L?(\d))");
        return Tr::tr(qUtf8Printable(message.source), nullptr, message.isPlural ? count : -1)
            .replace(argument, "<\\1>");
    }

    static Task<Result<change::Observation>> alreadyDone() { co_return change::Observation::done(); }

    /// All that tenurectl prints on a system with that locale.
    static QString tenurectl(const QString &locale, const QStringList &arguments)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LC_ALL", locale + ".UTF-8");
        QProcess process;
        process.setProcessEnvironment(environment);
        process.start(programPath("tenurectl"), arguments);
        process.waitForFinished(-1);
        const bool isJson = arguments.contains("json");
        return QString::fromUtf8(process.readAllStandardOutput() + (isJson ? "" : process.readAllStandardError()));
    }

private slots:
    void cleanup()
    {
        installLanguage(sourceLanguage);
        saveLanguage({});
    }

    void placeholdersAndPluralsAgree()
    {
        QVERIFY(languages().size() > 1);
        for (const Language &language : languages().sliced(1)) {
            const QList<Message> messages = catalogue(language.code);
            QVERIFY(!messages.isEmpty());
            installLanguage(language.code);
            for (const Message &message : messages) {
                const QByteArray source = message.source.toUtf8();
                static const QRegularExpression counts(R"(%L?n|(?<!http)\(s\))");
                QVERIFY2(message.isPlural == message.source.contains(counts), source);
                QVERIFY2(message.isPlural ? message.forms.size() > 1 : message.forms.size() == 1, source);
                for (const QString &form : message.forms) {
                    QVERIFY2(!form.isEmpty() && placeholdersOf(form) == placeholdersOf(message.source), source);
                    QVERIFY2(!message.isPlural || !form.contains("(s)"), source);
                }
                if (!message.isPlural)
                    QCOMPARE(Tr::tr(source, qUtf8Printable(message.comment)), message.forms.first());
            }
        }
    }

    void slurmKeysAreDescribedInGerman()
    {
        installLanguage("de");
        VERIFY_CONTAINS(slurm::Assist{.file = slurm::mainFile}.explain("FirstJobId=1", 2), "Nummer des ersten Jobs");
    }

    void countsInEitherLanguage()
    {
        const auto cores = [](int count) { return Tr::tr("%n core(s)", nullptr, count); };
        installLanguage("de");
        QCOMPARE(cores(0) + cores(1) + cores(2), "0 Kerne1 Kern2 Kerne");
        installLanguage("en");
        QCOMPARE(cores(0) + cores(1) + cores(2), "0 cores1 core2 cores");
    }

    void everySentenceGoesBackToEnglish()
    {
        QList<Message> sentences = catalogue("de");
        sentences.removeIf(
            [](const Message &each) { return !each.source.endsWith(u'.') || !each.source.contains(u' '); });
        QStringList wrong;
        for (const int count : {1, 5}) {
            installLanguage("en");
            QStringList english;
            for (const Message &sentence : std::as_const(sentences))
                english.append(worded(sentence, count));
            installLanguage("de");
            for (const Message &sentence : std::as_const(sentences)) {
                if (const QString back = inEnglish(worded(sentence, count)); back != english.takeFirst())
                    wrong.append(sentence.source + " became " + back);
            }
        }
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join('\n')));
    }

    void nestedAndJoinedSentencesGoBackToEnglish()
    {
        const auto texts = [] {
            const QString nodes = listed({"x1", "x2", "x3"}, 2);
            const QStringList parts{Tr::tr("give %1 %n node(s)", nullptr, 1).arg("frei"),
                                    Tr::tr("take %n node(s) from %1", nullptr, 12).arg("red"),
                                    Tr::tr("delete %1").arg("old")};
            const QString summary = parts.join(", ");
            const QString step = Tr::tr("Drain %1 in Slurm cluster %2").arg(nodes, "blue");
            return QStringList{
                Tr::tr("%1 (undoes change %2)").arg(summary.first(1).toUpper() + summary.sliced(1), "7"), step,
                Tr::tr("“%1” did not finish in %n second(s).", nullptr, 30).arg(step) + u' ' +
                    Tr::tr("%1 lacks %2.").arg(Tr::tr("HSM group %1").arg("blue"), nodes),
                Tr::tr("%1 refused the request: %2").arg(Tr::tr("The CSM gateway"), "it is full, or in use. Sorry.") +
                    u' ' + Tr::tr("Check the address.")};
        };
        const QStringList english = texts();
        installLanguage("de");
        const QStringList german = texts();
        for (qsizetype i = 0; i < english.size(); ++i) {
            QVERIFY(german[i] != english[i]);
            QCOMPARE(inEnglish(german[i]), english[i]);
        }
    }

    void aMarkerOnTheClusterIsEnglish()
    {
        const auto marker = [] {
            return journal::Marker{.who = Tr::tr("%1 as %2").arg("ada@host", "admin"),
                                   .summary = Tr::tr("Delete Slurm cluster %1").arg("blue"),
                                   .step = Tr::tr("Wait for TAPMS to reconcile %1").arg("blue")};
        };
        const journal::Marker english = marker();
        installLanguage("de");
        QVERIFY(marker() != english);
        QCOMPARE(marker().object(), english.object());
    }

    void aStepHasTheSameMarkInEveryLanguage()
    {
        Scope scope;
        change::Runner runner(scope);
        QStringList marks;
        const auto observe = [&marks](change::Context &context) {
            marks.append(context.mark.section(u'-', 1));
            return alreadyDone();
        };
        runner.setHandler("drain", {.observe = observe});
        for (const char *code : {"en", "de"}) {
            installLanguage(code);
            const change::Step step{.kind = "drain",
                                    .sentence = Tr::tr("Drain %1 in Slurm cluster %2").arg("n1", "blue")};
            QCOMPARE(QCoro::waitFor(runner.run({.steps = {step}})).state, change::Run::State::Verified);
        }
        QCOMPARE(marks.size(), 2);
        QCOMPARE(marks.first(), marks.last());
    }

    void followsTheSystemUnlessALanguageIsSaved()
    {
        VERIFY_CONTAINS(tenurectl("de_AT", {"--help"}), "Befehle:");
        VERIFY_CONTAINS(tenurectl("de_DE", {"--nope"}), "Unbekannte Option");
        VERIFY_CONTAINS(tenurectl("fr_FR", {"--help"}), "Commands:");
        saveLanguage("en");
        VERIFY_CONTAINS(tenurectl("de_DE", {"--help"}), "Commands:");
        saveLanguage("de");
        VERIFY_CONTAINS(tenurectl("en_US", {"--help"}), "Befehle:");
        saveLanguage("no such language");
        VERIFY_CONTAINS(tenurectl("de_DE", {"--help"}), "Befehle:");
    }

    void jsonIsTheSameInEveryLanguage_data()
    {
        QTest::addColumn<QStringList>("arguments");
        const auto check = [](const char *what, const char *file) {
            QTest::newRow(file) << QStringList{"check", what, sourcePath(QString("tests/cases/") + file)};
        };
        check("slurm", "slurm/unknown-key/slurm.conf");
        check("slurm", "slurm/range-reversed/slurm.conf");
        check("slurm", "slurm/no such file");
        check("queues", "yunikorn/invalid/max-above-parent-max.yaml");
        check("tenant", "slurm/verdicts.tsv");
        check("landlord", "yunikorn/invalid/root-has-resources.yaml");
        QTest::newRow("usage") << QStringList{"tree", "--nope"};
    }

    void jsonIsTheSameInEveryLanguage()
    {
        QFETCH(QStringList, arguments);
        QVERIFY(tenurectl("de_DE", arguments) != tenurectl("C", arguments));
        arguments += {"-o", "json"};
        const QString english = tenurectl("C", arguments);
        QVERIFY(english.startsWith(u'{'));
        QCOMPARE(tenurectl("de_DE", arguments), english);
        saveLanguage("de");
        QCOMPARE(tenurectl("en_US", arguments), english);
    }
};

TENURE_TEST(TranslationTest)
#include "TranslationTest.moc"
