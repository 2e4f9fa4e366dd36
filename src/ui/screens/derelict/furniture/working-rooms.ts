import { type Furnishing, PAINT } from './parts';

const { steel, iron, dark, white, wood, oak, brass, red, green, ice, amber, violet } = PAINT;

export const WORKING_ROOMS: Record<string, Furnishing> = {
  airlock: {
    wall: '#2b3a52',
    floor: '#1d2a3e',
    paint({ block, ball, spot, wire, patch, repeat, body }) {
      block(14, 22, 50, 54, iron, 12);
      block(19, 27, 40, 46, steel, 10);
      ball(39, 41, 8, '#060a13');
      spot(36, 39, 0.9, white);
      spot(42, 44, 0.7, white);
      wire('M31 61h16M39 53v16M45 61a6 6 0 1 0 0 .1', red, 2);
      block(10, 78, 58, 8, brass);
      repeat(5, 11, 0, () => patch('M12 86l5-8h5l-5 8z', dark));
      body('M75 42h14l4 16-4 1-1-6v23h-5l-1-13-1 13h-5V53l-1 6-4-1z', '#e88a3c');
      ball(82, 35, 7, white);
      block(77.5, 32, 9, 6, dark, 3);
    },
  },
  vault: {
    wall: '#33285a',
    floor: '#221b3d',
    paint({ block, ball, wire, pipe, light, repeat, body }) {
      light(50, 52, 50, violet, 0.5);
      block(17, 21, 66, 62, iron, 3);
      ball(50, 52, 28, steel);
      ball(50, 52, 21, '#5d6f8c');
      wire('M50 25v5M50 74v5M23 52h5M72 52h5M31 33l3.5 3.5M69 33l-3.5 3.5M31 71l3.5-3.5M69 71l-3.5-3.5', dark, 3);
      pipe('M36 52h28M43 40l14 24M57 40 43 64', brass, 2.5);
      ball(50, 52, 5, violet);
      repeat(2, 0, 22, () => block(74, 37, 11, 8, brass));
      repeat(2, 13, 0, () => body('M5 90l2-6h9l2 6z', brass));
      body('M11 84l2-6h9l2 6z', '#ffd875');
    },
  },
  reactor: {
    wall: '#1d3a34',
    floor: '#15292a',
    paint({ block, ball, patch, pipe, light, repeat, wire, spot }) {
      pipe('M0 34h18v14h18M100 34H82v14H64M0 70h36M100 70H64', iron, 6);
      block(35, 28, 30, 50, '#2fae66', 3);
      light(50, 52, 40, '#7cf0a8', 0.8);
      repeat(3, 8, 0, () => wire('M42 32v42', '#eaffe9', 3));
      block(30, 21, 40, 9, steel, 3);
      block(26, 75, 48, 13, steel, 3);
      repeat(4, 11, 0, () => patch('M29 86l4-8h5l-4 8z', brass));
      ball(85, 80, 9.5, '#ffd84a');
      patch('M85 80l-4-7a8 8 0 0 1 8 0zM85 80h8a8 8 0 0 1-4 7zM85 80l-4 7a8 8 0 0 1-4-7z', dark);
      spot(85, 80, 1.8, '#ffd84a');
    },
  },
  bridge: {
    wall: '#1b2c4a',
    floor: '#17233a',
    paint({ body, block, ball, spot, wire, light, repeat, patch }) {
      body('M4 22h92l-8 30H12z', '#04070f');
      ball(68, 38, 10, '#c9794a');
      wire('M52 43q16 0 32-11', '#f0cf9a', 1.6);
      repeat(6, 8, 0, (index) => spot(15, 28 + ((index * 7) % 19), 0.8, white));
      wire('M4 22h92l-8 30H12zM34 22l3 30', steel, 2);
      body('M12 52h76l8 16H4z', iron);
      repeat(2, 54, 0, (index) => block(14, 55, 18, 9, index ? amber : '#5fd4ff'));
      light(23, 59, 18, '#5fd4ff');
      block(40, 53, 20, 26, red, 6);
      patch('M44 60h12v2H44zM44 67h12v2H44z', '#00000044');
      block(34, 73, 32, 7, '#a5323b', 3);
      body('M47 80h6v6l9 4H38l9-4z', steel);
    },
  },
  hold: {
    wall: '#3a3226',
    floor: '#27231e',
    paint({ block, wire, repeat, pool }) {
      pool(48, 88, 46);
      repeat(2, 29, 0, () => block(6, 60, 28, 28, wood));
      repeat(2, 29, 0, () => wire('M9 63h22v22H9zM9 63l22 22M31 63 9 85', oak, 2));
      block(19, 33, 28, 27, '#c08c4c');
      wire('M22 36h22v21H22zM22 57l22-21', oak, 2);
      block(70, 60, 22, 28, '#3f78b5', 4);
      wire('M70 68h22M70 80h22', '#1f4470', 2);
      wire('M72 18v20', steel, 2);
      block(67, 34, 10, 7, brass, 2);
      wire('M72 41v4a5 5 0 1 1-5 5', white, 2.4);
    },
  },
  armoury: {
    wall: '#40282a',
    floor: '#281d22',
    paint({ block, body, wire, repeat, spot, light, ball }) {
      block(6, 24, 54, 46, dark, 2);
      repeat(3, 0, 14, () => {
        body('M10 31l11-1h22v1h13v2H43v2H33l1 5h-4l-1-5h-4l-1 4h-3l1-4-12 3z', '#b9c6d6');
        body('M10 31l11-1v5l-11 3z', wood);
      });
      block(67, 24, 26, 60, '#5a6b4c', 2);
      wire('M72 31h16M72 35h16M72 39h16', dark, 1.5);
      block(75, 52, 10, 12, dark);
      spot(80, 58, 2.4, red);
      light(80, 58, 12, red);
      block(10, 76, 26, 13, '#5a6b4c');
      repeat(4, 5, 0, () => body('M14 86v-5l1.5-3 1.5 3v5z', brass));
      repeat(2, 11, 0, () => ball(45, 84, 4.5, '#6d8a4e'));
      repeat(2, 11, 0, () => wire('M43 79h5l2 4', white));
    },
  },
  workshop: {
    wall: '#3b3328',
    floor: '#26242a',
    paint({ block, body, ball, pipe, wire, light }) {
      block(7, 23, 86, 29, '#8a6a42', 2);
      pipe('M19 31v17', oak, 2.5);
      block(12, 26, 14, 7, steel);
      body('M33 26v5l3 3v15h4V34l3-3v-5l-3 1v3h-4v-3z', white);
      body('M60 30h29v5L60 45z', '#c3cfdc');
      block(51, 29, 10, 16, red, 4);
      block(5, 64, 58, 7, wood);
      pipe('M10 72v16M58 72v16M10 81h48', oak, 3);
      body('M14 54h30q-4 5-12 5v2l4 3H18l4-3v-2h-8z', iron);
      pipe('M70 89l9-16 9 16', iron, 3);
      ball(79, 70, 11, '#b5ad9c');
      ball(79, 70, 2.5, iron);
      light(69, 61, 14, amber, 0.9);
      wire('M70 61l-9-5M69 62l-10-1M71 60l-4-7', '#ffe9a8');
    },
  },
  pumps: {
    wall: '#1f3644',
    floor: '#173850',
    paint({ block, ball, pipe, wire, pool, body, repeat }) {
      pool(62, 85, 34, '#3d94c9aa');
      pipe('M0 30h72q10 0 10 10v14', '#c27b48', 7);
      pipe('M18 18v52q0 8 8 8h6M0 58h100', '#5d8fa8', 8);
      repeat(2, 62, 0, () => block(4, 51, 4, 14, steel));
      block(30, 68, 20, 19, iron, 4);
      pipe('M57 56a13 13 0 1 0 0 .1zM31 56h26M44 43v26', red, 2.6);
      ball(44, 56, 3.5, brass);
      ball(62, 31, 8, white);
      wire('M62 31l4-5', red, 1.6);
      repeat(2, 0, 10, () => body('M84 65q-5 7 0 7t0-7z', ice));
    },
  },
  hangar: {
    wall: '#232d3f',
    floor: '#2b303a',
    paint({ body, block, ball, pipe, wire, pool, repeat, patch }) {
      repeat(4, 0, 8, () => wire('M6 24h88', '#36445c', 5));
      wire('M50 70a42 10 0 1 0 .1 0', brass, 1.6);
      pool(50, 80, 32);
      pipe('M32 66l-4 13h-5M68 66l4 13h5', steel, 2);
      block(6, 50, 12, 13, iron, 2);
      body('M18 46 12 27h9l16 19z', '#e8783c');
      body('M15 45h45q24 2 34 17-3 7-16 7H15z', white);
      patch('M15.5 60h77l1 2-2 3h-76z', '#e8783c');
      body('M63 48q13 2 21 10H63z', '#2a6d9c');
      repeat(3, 10, 0, () => ball(30, 53, 3, '#2a6d9c'));
      body('M34 64h22L40 76H26z', steel);
    },
  },
  radio: {
    wall: '#2d2c44',
    floor: '#201f31',
    paint({ block, body, ball, pipe, wire, light, repeat, spot }) {
      pipe('M74 46v22', steel, 3);
      body('M60 32a18 18 0 0 0 25 22z', white);
      pipe('M72 43l8-9', steel, 1.4);
      wire('M82 27a7 7 0 0 1 5 6M84 22a13 13 0 0 1 9 10', amber, 1.8);
      block(8, 36, 46, 32, oak, 4);
      block(12, 40, 38, 13, '#08210f', 2);
      wire('M13 47h6l3-5 4 9 4-9 3 7 2-2h14', '#7cf0a8', 1.4);
      light(31, 46, 20, green, 0.5);
      repeat(3, 13, 0, () => ball(18, 60, 4, brass));
      repeat(3, 9, 0, () => block(16, 27, 6, 9, '#ffb34788', 3));
      repeat(3, 9, 0, () => spot(19, 32, 1.3, '#fff1c4'));
      block(4, 68, 92, 6, iron);
      pipe('M10 75v14M90 75v14', iron, 3);
      pipe('M41 85v-4a9 9 0 0 1 18 0v4', steel, 2);
      repeat(2, 17, 0, () => block(38, 81, 7, 9, red, 3));
    },
  },
};
