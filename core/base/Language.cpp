#include "Language.h"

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
constexpr auto catalogueName = "catalogue";
constexpr auto cataloguePrefix = ":/translations/tenure_";

QString &installedCode()
{
    static QString code = sourceLanguage;
    return code;
}

bool isSpoken(const QString &code)
{
    return code == sourceLanguage || QFile::exists(cataloguePath(code, "qm"));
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
    auto *catalogue = new QTranslator(QCoreApplication::instance());
    catalogue->setObjectName(catalogueName);
    if (catalogue->load(path))
        QCoreApplication::installTranslator(catalogue);
}

} // namespace

QList<Language> languages()
{
    QList<Language> all{{sourceLanguage, "English"}};
    const QFileInfo pattern(cataloguePath("*", "qm"));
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
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator *>(catalogueName, Qt::FindDirectChildrenOnly));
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
    installCatalogue(cataloguePath(spoken, "qm"));
}

QString installedLanguage()
{
    return installedCode();
}

QString cataloguePath(const QString &code, const char *suffix)
{
    return cataloguePrefix + code + u'.' + suffix;
}

} // namespace tenure
