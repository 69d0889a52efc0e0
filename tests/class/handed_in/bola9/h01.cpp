#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
#include <conio.h>
#include <windows.h>
using namespace std;

void gotoxy(int x,int y){
    COORD c; c.X=x; c.Y=y;
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE),c);
}
class Bola{ public: int n,x,y; };
class Jugador{
  public:
    string apodo;
    Bola bolsa[9];
    int cant;
    Jugador(){cant=0;}
    void guardar(Bola b){bolsa[cant++]=b;}
    void resumen(){
        cout<<apodo<<" -> entronadas: "<<cant<<"   no entronadas: "<<9-cant<<"   [ ";
        for(int i=0;i<cant;i++) cout<<bolsa[i].n<<" ";
        cout<<"]\n";
    }
};
Bola B[9];
Jugador J[2];
int act=0;

bool hueco(int x,int y){
    if(y!=4 && y!=23) return false;
    return x<=7 || x>=72 || (x>=38 && x<=41);
}
void pintar(){
    for(int y=3;y<=24;y++){
        gotoxy(4,y);
        for(int x=4;x<=75;x++){
            char c=' ';
            if(y==3||y==24) c=205;
            else if(x==4||x==75) c=186;
            else if(hueco(x,y)) c=219;
            for(int i=8;i>=act;i--) if(B[i].x==x&&B[i].y==y) c='0'+B[i].n;
            cout<<c;
        }
    }
    cout.flush();
}
int main(){
    srand(time(NULL));
    cout<<"*** BILLAR EL RINCON ***\n";
    for(int i=0;i<2;i++){ cout<<"Apodo del participante "<<i+1<<": "; getline(cin,J[i].apodo); }
    for(int i=0;i<9;i++){
        B[i].n=i+1; B[i].x=8+rand()%64; B[i].y=6+rand()%16;
        for(int k=0;k<i;k++) if(B[k].x==B[i].x&&B[k].y==B[i].y){ i--; break; }
    }
    system("cls");
    time_t fin=time(NULL)+180;
    int t=0;
    while(act<9 && time(NULL)<fin){
        pintar();
        gotoxy(4,1); cout<<"Taquea "<<J[t].apodo<<" con la "<<B[act].n<<" (flechas)                  ";
        gotoxy(4,25); cout<<J[0].apodo<<" "<<J[0].cant<<" - "<<J[1].cant<<" "<<J[1].apodo;
        int dx=0,dy=0;
        while(dx==0 && time(NULL)<fin){
            gotoxy(62,25); cout<<"Faltan "<<fin-time(NULL)<<" s  "<<flush;
            if(!kbhit()){ Sleep(100); continue; }
            if(getch()!=224) continue;
            switch(getch()){
                case 72: dx=1; dy=-1; break;
                case 77: dx=1; dy=1; break;
                case 80: dx=-1; dy=1; break;
                case 75: dx=-1; dy=-1; break;
            }
        }
        if(dx==0) break;
        Bola &b=B[act];
        int r=0;
        while(r<3){
            if(b.x+dx<5||b.x+dx>74) dx=-dx;
            if(b.y+dy<4||b.y+dy>23) dy=-dy;
            b.x+=dx; b.y+=dy;
            pintar(); Sleep(25);
            if(hueco(b.x,b.y)){ J[t].guardar(b); act++; break; }
            if(b.x==5||b.x==74||b.y==4||b.y==23) r++;
        }
        t=!t;
    }
    system("cls");
    cout<<(act==9?"Mesa limpia!":"Sono la campana!")<<"\n\n";
    J[0].resumen(); J[1].resumen();
    if(J[0].cant==J[1].cant) cout<<"\nQuedaron empatados\n";
    else cout<<"\nLa partida es para "<<J[J[1].cant>J[0].cant].apodo<<", ganador!\n";
    system("pause");
}
