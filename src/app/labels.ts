import type { Locale } from 'minewise';

const en = {
  title: 'Minewise: Minesweeper that explains itself',
  daily: 'Daily board',
  records: 'Records',
  share: 'Share',
  open: 'Open a file',
  backup: 'Backup',
  inspect: 'Inspect',
  loadFailed: 'That could not be loaded. Check the connection, then reload.',
};

/** The few texts that the first load needs. The rest are in texts/. */
export const LABELS: Record<Locale, typeof en> = {
  en,
  zh: {
    title: 'Minewise 扫雷',
    daily: '每日一局',
    records: '战绩',
    share: '分享',
    open: '打开文件',
    backup: '备份',
    inspect: '查看状态机',
    loadFailed: '这部分没能加载。请检查网络后刷新。',
  },
};
