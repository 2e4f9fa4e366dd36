import { type Furnishing, PAINT } from './parts';

const { steel, iron, dark, white, wood, oak, brass, red, green, ice, amber, violet } = PAINT;

export const LIVING_ROOMS: Record<string, Furnishing> = {
  cold_berth: {
    wall: '#1f3f5c',
    floor: '#35587a',
    paint({ block, patch, spot, wire, light, repeat, pool }) {
      pool(50, 87, 48, '#dff4ff55');
      repeat(2, 64, 0, () => block(6, 30, 24, 54, iron, 11));
      repeat(2, 64, 0, () => block(10, 35, 16, 38, dark, 8));
      wire('M13 44l6 7-3 5 7 8', steel, 0.9);
      block(34, 22, 32, 66, white, 14);
      block(38, 27, 24, 50, '#5fc4ee', 11);
      spot(50, 38, 5, '#1f5578');
      patch('M43 46q7-4 14 0l-1 15-2 14h-8l-2-14z', '#1f5578');
      patch('M39 62 61 45v7L39 69z', '#ffffff66');
      light(50, 50, 36, ice, 0.45);
      spot(50, 82, 2.4, green);
      repeat(2, 66, 0, () => patch('M4 18h26l-3 9-3-6-4 11-3-10-4 6-3-7-3 5z', '#dff4ff'));
    },
  },
  galley: {
    wall: '#4a3d2a',
    floor: '#33291f',
    paint({ block, body, ball, pipe, wire, light, repeat, spot, patch }) {
      block(6, 60, 48, 29, white, 2);
      block(12, 70, 36, 15, dark, 2);
      light(30, 79, 18, amber, 0.9);
      repeat(4, 9, 0, () => spot(16.5, 65, 1.8, iron));
      pipe('M12 46h36', iron, 2);
      block(16, 42, 28, 17, '#c9723d', 3);
      body('M15 42q15-8 30 0z', steel);
      repeat(3, 8, 0, () => wire('M22 35q-4-4 0-7t0-6', '#ffffff99', 1.6));
      pipe('M58 25h36', steel, 1.4);
      pipe('M67 26v12M81 26v16M90 26v10', steel, 1.6);
      ball(67, 44, 7.5, iron);
      body('M77 42h8a4 5 0 0 1-8 0zM87 34h7v13h-7z', white);
      pipe('M65 76v13M89 76v13', oak, 3);
      block(59, 67, 36, 11, white);
      repeat(4, 9, 0, () => patch('M59.5 67.5h4.5v5h-4.5zM64 72.5h4.5v5H64z', red));
      body('M69 60h16a8 7 0 0 1-16 0z', '#6fa8d6');
    },
  },
  sickbay: {
    wall: '#3d6468',
    floor: '#29464c',
    paint({ block, body, ball, pipe, wire, patch, light }) {
      block(7, 24, 25, 25, white, 3);
      patch('M16.5 28h6v5.5H28v6h-5.5V45h-6v-5.5H11v-6h5.5z', '#22a868');
      pipe('M66 18v8l-14 8 4 10', steel, 3);
      ball(52, 34, 3, white);
      body('M48 50a8 7 0 0 1 16 0z', white);
      patch('M48 50h16l10 16H38z', '#fff6d044');
      light(56, 56, 18, '#fff6d0', 0.4);
      block(73, 28, 22, 16, dark, 2);
      wire('M75 37h5l2-6 3 11 2-5h6', '#7cf0a8', 1.3);
      pipe('M16 60v26M74 66v20M16 80h58', steel, 2.4);
      block(16, 67, 59, 8, white, 3);
      block(18, 62, 14, 6, '#ffffff', 3);
      block(36, 65, 39, 11, '#6fc7c0', 3);
      pipe('M88 50v38M83 88h10', steel, 1.4);
      block(80, 51, 7, 12, red, 3);
    },
  },
  garden: {
    wall: '#27402a',
    floor: '#22301d',
    paint({ block, body, ball, wire, light, repeat, spot }) {
      repeat(2, 48, 0, () => light(26, 28, 26, '#ff8fe0', 0.5));
      repeat(2, 48, 0, () => block(10, 21, 32, 4, '#ffd0f4', 2));
      repeat(3, 31, 0, (index) => {
        wire('M19 76q-4-16 0-26t0-20', '#2f8f4a', 2.4);
        body('M18 68q-14 0-14-12 12 0 14 12zM19 60q14 0 14-12-13 0-14 12zM20 47Q7 47 7 35q12 0 13 12z', green);
        body('M20 38q11 0 11-10-10 0-11 10z', '#8fe07a');
        ball(26, 65, 4, index === 1 ? '#6f8cff' : red);
        ball(12, 51, 3, index === 1 ? '#6f8cff' : amber);
        spot(25, 64, 1, white);
      });
      block(4, 73, 92, 5, '#3d2a18');
      body('M3 77h94l-4 12H7z', '#b0623c');
      wire('M30 76q8 6 2 11t8 6M72 76q-6 8 2 10t6 7', green, 1.8);
    },
  },
  chapel: {
    wall: '#372a48',
    floor: '#271f33',
    paint({ block, body, patch, wire, light, repeat }) {
      patch('M41 70h18l7 25H34z', '#8f2b3a');
      body('M35 58V38q0-12 15-18 15 6 15 18v20z', '#3f6fd8');
      patch('M35.5 46H50v12H35.5zM50 21q14 6 14.5 17H50z', red);
      patch('M50 46h14.5v12H50zM50 21Q36 27 35.5 38H50z', violet);
      wire('M50 20v38M35 38h30M35 46h30', dark);
      body('M50 31l3 7 7 3-7 3-3 7-3-7-7-3 7-3z', '#ffe08a');
      light(50, 42, 32, violet, 0.4);
      block(32, 60, 36, 12, white);
      block(46, 60, 8, 12, brass);
      repeat(2, 64, 0, () => {
        wire('M18 68V46M10 44v4q8 8 16 0v-4M13 68h10', brass, 1.8);
        repeat(3, 8, 0, () => block(8.5, 37, 3, 8, white));
        repeat(3, 8, 0, () => patch('M10 29q4 7 0 7t0-7z', amber));
        light(18, 34, 16, amber);
        repeat(2, 0, 10, () => block(4, 73, 28, 7, wood, 2));
      });
    },
  },
  brig: {
    wall: '#2f3238',
    floor: '#212328',
    paint({ block, ball, pipe, wire, repeat, spot, patch }) {
      wire('M18 32v9M21 32v9M24 32v9M16 40l11-7M32 32v9M35 32v9', white, 0.9);
      block(12, 62, 40, 6, '#8a7f66');
      wire('M14 62l10-14M50 62 40 48', steel, 1);
      wire('M62 80q-8 6-18 1', steel, 1.6);
      ball(68, 78, 6.5, '#11151c');
      spot(66, 76, 1.4, steel);
      repeat(8, 12, 0, () => pipe('M8 22v66', '#a5b2c4', 2.2));
      repeat(2, 0, 62, () => block(3, 22, 94, 5, iron));
      pipe('M69 50v-4a5 5 0 0 1 10 0v4', white, 2);
      block(65, 50, 18, 15, brass, 2);
      spot(74, 56, 2, dark);
      patch('M73 56h2l1 6h-4z', dark);
    },
  },
  bunks: {
    wall: '#2e3950',
    floor: '#2c2a30',
    paint({ block, body, pipe, repeat, wire, patch }) {
      repeat(2, 0, 30, (index) => {
        block(8, 40, 62, 7, white, 2);
        block(11, 34, 15, 7, '#ffffff', 3);
        body('M28 38q18-6 42 0v11H28z', index ? '#4f86c9' : '#c9584f');
        patch('M32 37.5h3V48.5h-3z', '#ffffff88');
        block(7, 48, 64, 3, oak);
      });
      pipe('M7 25v63M71 25v63', wood, 3);
      pipe('M50 48v40M61 48v40M50 58h11M50 68h11M50 78h11', wood, 1.6);
      block(78, 26, 15, 18, '#efe3c4');
      patch('M85.5 40q-9-6-4-9 3-1 4 2 1-3 4-2 5 3-4 9z', red);
      repeat(2, 9, 0, () => body('M78 73h5v9l4 3v3h-9z', oak));
      wire('M78 76h5M87 76h5', white, 0.8);
    },
  },
  lab: {
    wall: '#2a3d4d',
    floor: '#1e2b38',
    paint({ block, body, patch, pipe, light, repeat, spot, wire }) {
      block(4, 70, 92, 6, white);
      block(9, 76, 82, 13, iron);
      wire('M36 76v13M64 76v13', dark);
      body('M45 34h10v13l12 20q1 3-3 3H36q-4 0-3-3l12-20z', '#cfeeff55');
      patch('M40.5 55h19l7 12q1 2.5-3 2.5h-27q-4 0-3-2.5z', '#b6f04a');
      light(50, 60, 26, '#b6f04a', 0.5);
      repeat(3, 3, -7, (index) => spot(48, 40, 1.5 + index * 0.6, '#d6ff8a'));
      repeat(3, 8, 0, (index) => block(8, 46, 5, 22, [red, violet, ice][index] ?? red, 2.5));
      block(5, 54, 27, 3, wood);
      pipe('M84 44q12 8 2 23M76 60h12', steel, 3);
      pipe('M86 36l-7 16', white, 5);
      block(74, 66, 19, 4, steel);
    },
  },
};
