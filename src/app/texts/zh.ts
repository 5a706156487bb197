import { LABELS } from '../labels.ts';
import type { Texts } from './en.ts';
import { figuresIn } from './figures.ts';

const figures = figuresIn('zh', '秒');
const { count, seconds, bbbv } = figures;

const causes = {
  'unknown-format':
    'Minewise 不认识这种格式。支持 AVF、RMV、EVF、RAWVF、MVF、MBF、.mine 和 Tatham 游戏 ID。',
  truncated: '内容不完整，结尾缺失。',
  damaged: '内容已损坏或被改动过。',
  unsupported: '其中有 Minewise 不支持的内容。',
  'newer-version': '它需要更新版本的 Minewise。',
  'too-large': '它超过了大小上限。',
  unreadable: '浏览器无法读取它。',
};

/** The page's Simplified Chinese texts. */
export const zh: Texts = {
  ...LABELS.zh,
  ...figures,
  ok: '知道了',

  // Notices
  firstWin: '首胜！这是你的第一个纪录。',
  newBest: (oldMs) => `新纪录！原纪录 ${seconds(oldMs)}。`,
  standing: (bestMs, streak) =>
    `你的纪录是 ${seconds(bestMs)}。${streak > 1 ? `已连胜 ${count(streak)} 局。` : ''}`,
  overtaken: '这一局在另一个标签页里有了新进展。',
  cannotSave: '无法保存：存储已满或被禁用。',
  newerHistory: '你的对局记录来自更新版本的 Minewise。',
  setAsideNotice: '部分存档无法读取，已原样另存。',
  linkedBoard: '来自链接的棋盘。',
  linkedGame: '来自链接的对局。',
  importedBoard: '导入的棋盘，不计入战绩。',
  importedGame: (player) => (player ? `玩家：${player}` : '导入的对局。'),

  // Daily board
  dailyNotice: (day, streak) => `每日一局，${day}。${streak > 0 ? `已连胜 ${streak} 天。` : ''}`,
  dailyStreak: (streak) => `每日一局已连胜 ${streak} 天`,
  dailyResult: '每日一局成绩',
  dailyResultNote: '不会泄露雷的位置。',
  dailyLine: (date, game, streak) =>
    [
      `Minewise 每日一局 ${date}`,
      game.won ? `🚩 用时 ${seconds(game.timeMs)}` : `💥 止步于 3BV ${bbbv(game)}`,
      game.assisted ? '有辅助' : `${game.bbbvPerSecond.toFixed(2)} 3BV/s`,
      ...(streak > 1 ? [`连胜 ${streak} 天`] : []),
    ].join(' · '),

  // Records
  sizes: {
    junior: '初级',
    medium: '中级',
    senior: '高级',
    beginner: '入门',
    intermediate: '进阶',
    expert: '专家',
  },
  customSize: ({ width, height, mineCount }) => `${width} × ${height}，${mineCount} 颗雷`,
  rules: {
    noGuess: '无猜',
    clear: '全部挖开才算赢',
    safe: '第一下仅保证安全',
    blind: '第一下无保护',
  },
  table: '尺寸与规则',
  loading: '正在读取…',
  noGames: '完成一局后，这里就会有记录。',
  noBestTimes: '不用提示、概率和撤销赢下一局，就能留下纪录。',
  played: '局数',
  won: '获胜',
  winRate: '胜率',
  streak: '当前连胜',
  bestStreak: '最长连胜',
  bestTimes: '最快纪录',
  history: '历史对局',
  place: '名次',
  result: '结果',
  outcome: (won) => (won ? '胜' : '负'),
  assisted: '有辅助',
  time: '用时',
  efficiency: '效率',
  review: '复盘',
  date: '日期',
  newer: '上一页',
  older: '下一页',
  range: (from, to, all) => `第 ${count(from)}–${count(to)} 局，共 ${count(all)} 局`,
  progress: '进步曲线',
  wins: '胜局',
  eachWin: '用时',
  meanOf: (wins) => `每 ${wins} 局平均`,
  record: '当时的纪录',
  chart: (wins, firstMs, lastMs, bestMs) =>
    `在 ${count(wins)} 场胜局中，用时从 ${seconds(firstMs)}变为 ${seconds(lastMs)}。纪录是 ${seconds(bestMs)}。`,
  asTable: '以表格显示',
  unfinished: (table) => `未完成：${table}`,
  resume: '继续',
  gameSetAside: '这一局无法读取，已原样另存，导出的备份里也会有它。',
  setAside: (items) => `有 ${items} 项数据已损坏或来自更新的版本，已原样另存，备份中会包含它们。`,

  // Sharing
  nothingToShare: '先开一局并挖开一格，才有棋盘可以分享。',
  boardLink: '棋盘链接',
  boardLinkNote: '雷和起始格都相同，让朋友也来玩。',
  gameLink: '整局链接',
  gameLinkNote: '包含每一步和用时，让朋友来复盘。',
  copy: '复制',
  copied: '已复制。',
  copyByHand: '浏览器不允许自动复制。文字已选中，请手动复制。',
  saveMbf: '存为 MBF',
  mbfNote: '把棋盘存成文件，供其他扫雷程序使用。',
  mbfAssists: '文件里有雷的位置，所以本局会记为有辅助。',

  // Opening
  formats: [
    ['复盘录像', 'AVF、RMV、EVF、RAWVF、MVF'],
    ['导入棋盘', 'MBF，或 Simon Tatham’s Mines 的游戏 ID'],
    ['研究局面', '.mine'],
  ],
  chooseFile: '选择文件',
  dropNote: '也可以随时把文件拖到或粘贴到页面上。',
  pasteLabel: '链接或游戏 ID',
  openText: '打开',
  leaveTitle: '要离开这一局吗？',
  leaveBody: '这一局还没结束。离开后，可以在“战绩”里继续；如果接着玩，稍后需要重新打开它。',
  leaveYes: '离开并打开',
  leaveNo: '继续这一局',
  cannotOpen: {
    link: '无法打开这个链接',
    file: '无法打开这个文件',
    text: '无法打开这段文字',
    backup: '无法导入这个备份',
  },
  cause: (code) => causes[code],
  nothingChanged: '当前对局和战绩不受影响。',

  // Backup
  backupNote: '你的对局只保存在这个浏览器里。',
  export: '导出',
  exportNote: '把所有对局和设置存成一个文件。',
  import: '导入',
  importNote: '把备份文件里的对局合并进来。',
  importing: '正在导入…',
  imported: '备份已导入',
  importStopped: '导入已中断',
  importCounts: (added, known, unreadable) =>
    `新增 ${count(added)} 局。` +
    (known > 0 ? `${count(known)} 局原本就有。` : '') +
    (unreadable > 0 ? `${count(unreadable)} 项无法读取，已原样另存。` : ''),
  delete: '删除…',
  deleteNote: '从这个浏览器中清除对局和战绩。',
  deleteTitle: '要删除所有对局吗？',
  deleteBody: '历史对局、纪录、连胜和另存的数据都将永久删除。设置和当前这一局会保留。',
  deleteYes: '全部删除',
  deleteNo: '保留',
  deleted: '对局和战绩已删除。',
};
