#include "Language.h"

#include "Phrasebook.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

#include <clocale>

namespace tenure {
namespace {

constexpr auto languageSetting = "language";

class Catalogue : public QTranslator
{
    Q_OBJECT

public:
    using QTranslator::QTranslator;

    QString translate(const char *context, const char *source, const char *comment, int n) const override
    {
        const QString translation = QTranslator::translate(context, source, comment, n);
        notePhrase(translation, source, n);
        return translation;
    }
};

QString cataloguePath(const QString &code)
{
    return ":/translations/tenure_" + code + ".qm";
}

QString &installedCode()
{
    static QString code = sourceLanguage;
    return code;
}

bool isSpoken(const QString &code)
{
    return code == sourceLanguage || QFile::exists(cataloguePath(code));
}

QString systemLanguage()
{
    for (const QString &wish : QLocale::system().uiLanguages()) {
        if (const QString code = wish.section(u'-', 0, 0); isSpoken(code))
            return code;
    }
    return sourceLanguage;
}

void installCatalogue(const QString &path)
{
    auto *catalogue = new Catalogue(QCoreApplication::instance());
    if (catalogue->load(path))
        QCoreApplication::installTranslator(catalogue);
}

} // namespace

QList<Language> languages()
{
    QList<Language> all{{sourceLanguage, "English"}};
    const QFileInfo pattern(cataloguePath("*"));
    for (const QString &file : pattern.dir().entryList({pattern.fileName()})) {
        const QString code = file.section(u'_', 1).section(u'.', 0, 0);
        all.append({code, QLocale(code).nativeLanguageName()});
    }
    return all;
}

QString savedLanguage()
{
    return QSettings().value(languageSetting).toString();
}

void saveLanguage(const QString &code)
{
    QSettings().setValue(languageSetting, code);
}

void installLanguage(const QString &code)
{
    qDeleteAll(QCoreApplication::instance()->findChildren<Catalogue *>(Qt::FindDirectChildrenOnly));
    const bool isChosen = isSpoken(code);
    const QString spoken = installedCode() = isChosen ? code : systemLanguage();

    // Dates and numbers keep the system's form, unless that belongs to another language than the chosen one.
    const bool suitsSystem = !isChosen || QLocale(code).language() == QLocale::system().language();
    QLocale::setDefault(suitsSystem ? QLocale::system() : QLocale(code));
#ifdef LC_MESSAGES
    // The C library words the faults of files.
    static_cast<void>(std::setlocale(LC_MESSAGES, spoken == sourceLanguage ? "C" : ""));
#endif
    if (spoken == sourceLanguage)
        return;
    installCatalogue(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + spoken + ".qm");
    installCatalogue(cataloguePath(spoken));
}

QString installedLanguage()
{
    return installedCode();
}

} // namespace tenure

#include "Language.moc"
