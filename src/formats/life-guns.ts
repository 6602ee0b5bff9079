// The names of the guns in the library, by the codes that a census gives them. A code holds the
// gun's period and cells (see analysis/objects/guns.ts).
export const LIFE_GUNS: Readonly<Record<string, string>> = {
  gun94_x696o8b9czy065x33xc871zoozwgg04ahhha4y5c871z4701yfooz0o4cy1ggz11y14701xmmggo5jzya146w343:
    'AK94 gun',
  gun104_660259i0i6x6952cgzy0ggy5101zy011y1g1114zwg0634x3221x8k8z0121zyboozwg808zx34a96x660259i0i6:
    'B-52 bomber',
  gun30_ooy4s21182s8wgg80czy712201y03340cy533: 'Gosper glider gun',
  gun46_033y133zzzckgsxsgkczycgz0ccy7275w44y733zya4eqw22y7cc: 'new gun',
  gun22_y2ok4ooy22gggwc871zgs26w1118y233453zyfe84wg888gy4gxoge2zy9ca8xo4c0124221y1699852zye11:
    'p22 gun',
  gun24_8u1qbheg8oxc68w32acy5oko0g8giegmqz23cjm1i1my6ocgw88k88wup3014721aczy240hvw27y1gy7nps0o2uk8ljgz8o6pdg9gdw4scg4u14nx1r1a1288h21w1047065z2fgbqhe123g0aog0p8h08e1dlk48d5l4czy6d54ra8c9a9d1v0rg839d552zyc311311:
    'p24 gun',
  gun44_yd33y233zg8oyyo8gz1a16p3y7g8oy0o8gy73p61a1z380gfy8346y0643y8fg083z69e123y1g0g08ggyg321e96zy6103201y7ckggzy28e13y1e96wo3wa6y01zyic4ozyk11:
    'p44 gun',
  gun44_w6i0k4250604ii20c04ik0g4cy3gzy01y0ooy81h0gx6511y0sur6zybgy3gtk3xg8coy111y3ggz33y765156y911y7br0rc1zooy7ckgkcy9c8y8121zyb1y731e8zy0gy033y8ggzwc90548k0c049980604950146:
    'p44 MWSS gun',
  gun60_w178cxg8gcycgzy41243cy0og8y24evhxeewcczye1y61zy8c68y2g080ozciggkk8w3102sy22d0g0qy466zy53201:
    'p60 gun',
  gun120_330ggzcc011zzzy542364x31e8zy526c4zy766: 'Simkin glider gun',
};
