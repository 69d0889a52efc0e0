#include <iostream>
#include <conio.h>
#include <windows.h>
#include <ctime>
using namespace std;
struct Bola{ int valor,x,y; } lista[9];
struct Player{ Bola mias[9]; int n; } pl[2];
int idx;
void xy(int x,int y){ cout<<"\x1b["<<y+2<<";"<<x+2<<"H"; }
bool pozo(int x,int y){ return (y<=1||y>=18)&&(x<=3||x>=66||(x>=33&&x<=36)); }
void escena(int t){
    system("cls");
    for(int y=-1;y<21;y++){
        xy(-1,y);
        for(int x=-1;x<71;x++) cout<<(y<0||y>19?'-':x<0||x>69?'|':pozo(x,y)?'\xDB':' ');
    }
    for(int i=8;i>=idx;i--){ xy(lista[i].x,lista[i].y); cout<<lista[i].valor; }
    xy(0,21); cout<<"PLAYER "<<t+1<<" AL TACO - BOLA "<<idx+1<<"     SCORE "<<pl[0].n<<":"<<pl[1].n<<flush;
}
void partida(){
    idx=pl[0].n=pl[1].n=0;
    for(int i=0;i<9;i++){
        lista[i]={i+1,4+rand()%62,2+rand()%16};
        for(int j=0;j<i;j++) if(lista[j].y==lista[i].y){ i--; break; }
    }
    time_t acaba=time(0)+120;
    for(int t=0;idx<9&&time(0)<acaba;){
        escena(t);
        while(!kbhit()&&time(0)<acaba){ xy(55,21); cout<<"TIEMPO "<<acaba-time(0)<<"  "<<flush; Sleep(200); }
        if(time(0)>=acaba) break;
        if(getch()!=224) continue;
        int k=getch(),sx=k==72||k==77?1:-1,sy=k==72||k==75?-1:1,r=0;
        Bola &b=lista[idx];
        while(r<3){
            if(b.x+sx<0||b.x+sx>69){ sx=-sx; r++; }
            else if(b.y+sy<0||b.y+sy>19){ sy=-sy; r++; }
            else{
                xy(b.x,b.y); cout<<' ';
                b.x+=sx; b.y+=sy;
                if(pozo(b.x,b.y)){ pl[t].mias[pl[t].n++]=b; idx++; break; }
                xy(b.x,b.y); cout<<b.valor<<flush; Sleep(35);
            }
        }
        t=1-t;
    }
    system("cls");
    for(int t=0;t<2;t++) cout<<"PLAYER "<<t+1<<"  ENTRONADAS: "<<pl[t].n<<"  NO ENTRONADAS: "<<9-pl[t].n<<"\n";
    if(pl[0].n==pl[1].n) cout<<"EMPATE\n"; else cout<<"GANA PLAYER "<<(pl[0].n>pl[1].n?1:2)<<"\n";
    system("pause");
}
int main(){
    srand(time(0));
    int sel=0;
    while(1){
        system("cls");
        cout<<"\n   B I L L A R\n\n"<<(sel?"    ":" -> ")<<"JUGAR\n"<<(sel?" -> ":"    ")<<"SALIR\n\n(flechas y ENTER)"<<endl;
        int k=getch();
        if(k==72||k==80) sel=!sel;
        if(k==13&&sel) return 0;
        if(k==13) partida();
    }
}
