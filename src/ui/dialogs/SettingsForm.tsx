import type { ReactNode } from 'react';
import { dialogs } from '../../locales/en.json?dialogs';
import { useGameContext } from '../GameProvider.ts';
import { useTexts } from '../use-texts.ts';
import { SkinPicker } from '../home/SkinPicker.tsx';
import { THEMES } from '../host/settings.ts';
import { Choice, Switch } from './Choice.tsx';
import { CellSizeSetting, TouchSettings } from './InputSettings.tsx';
import { KeyBindings } from './KeyBindings.tsx';
import { RuleSettings } from './RuleSettings.tsx';

/** Every setting. Each takes effect at once, and none touches the game in progress. */
export function SettingsForm(): ReactNode {
  const t = useTexts(dialogs);
  const { chosenLanguage, languages, theme, inheritsTheme, changeSettings, ...settings } =
    useGameContext();
  return (
    <>
      <SkinPicker rows="012. 01F. 132." />
      {!inheritsTheme && (
        <Choice
          label={t('theme')}
          options={THEMES}
          nameOf={(option) => t(option)}
          value={theme}
          onChange={(theme) => changeSettings({ theme })}
        />
      )}
      <Choice
        label={t('language')}
        options={languages}
        nameOf={({ tag, name }) => <span lang={tag}>{name}</span>}
        value={chosenLanguage}
        onChange={({ locale }) => changeSettings({ locale })}
      />
      <CellSizeSetting />
      <Switch
        label={t('dimFinished')}
        note={t('dimFinishedNote')}
        value={settings.dimFinished}
        onChange={(dimFinished) => changeSettings({ dimFinished })}
      />
      <Switch
        label={t('detailedFigures')}
        note={t('detailedFiguresNote')}
        value={settings.detailedFigures}
        onChange={(detailedFigures) => changeSettings({ detailedFigures })}
      />
      <TouchSettings />
      <RuleSettings />
      {/* Its own block, so that its sticky foot shows only along with the keys. */}
      <div className="mw-for-keyboard">
        <KeyBindings />
      </div>
    </>
  );
}
